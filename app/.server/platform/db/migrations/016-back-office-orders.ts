import { sql } from "kysely";
import {
  bilingual,
  curated,
  mayReferTo,
  partOf,
  refersTo,
  required,
  type SchemaTools,
  zeroByDefault,
} from "./schema-tools";

export async function extendOrders(tools: SchemaTools): Promise<void> {
  await createZones(tools);
  await addBranchesAndStaff(tools);
  await addStaffOrders(tools);
  await createOrderPayments(tools);
}

/** A city's own row is its default zone, so its fee stays where it is. */
async function createZones({ schema, tableWithId, index }: SchemaTools): Promise<void> {
  await schema.alterTable("cities").addColumn("minimum", "integer", zeroByDefault).execute();
  // No foreign key: a branch already refers to its city.
  await schema.alterTable("cities").addColumn("branch_id", "integer").execute();
  await tableWithId("zones")
    .addColumn("city_id", "integer", refersTo("cities"))
    .$call(bilingual("name"))
    .addColumn("delivery_fee", "integer", required)
    .addColumn("minimum", "integer", zeroByDefault)
    .addColumn("branch_id", "integer", mayReferTo("branches"))
    .addColumn("radius_km", "double precision")
    .$call(curated)
    .execute();
  await tableWithId("districts").addColumn("zone_id", "integer", partOf("zones")).$call(bilingual("name")).execute();
  await index("districts", "zone_id");
  await schema
    .alterTable("addresses")
    .addColumn("district_id", "integer", (column) => mayReferTo("districts")(column).onDelete("set null"))
    .execute();
  await schema.alterTable("slots").addColumn("zone_id", "integer", mayReferTo("zones")).execute();
  await schema.alterTable("slots").addColumn("surcharge", "integer", zeroByDefault).execute();
  await schema.alterTable("orders").addColumn("zone_id", "integer", mayReferTo("zones")).execute();
  await schema.alterTable("orders").addColumn("surcharge", "integer", zeroByDefault).execute();
}

async function addBranchesAndStaff({ schema, tableWithId, index, run }: SchemaTools): Promise<void> {
  await schema.alterTable("orders").addColumn("fulfilling_branch_id", "integer", mayReferTo("branches")).execute();
  await run(sql`
    update orders set fulfilling_branch_id = coalesce(
      branch_id,
      (select id from branches where city_id = orders.city_id and hidden = 0 order by position, id limit 1),
      (select id from branches order by hidden, position, id limit 1)
    )
  `);
  await schema
    .createTable("branch_stock")
    .addColumn("variant_id", "integer", partOf("variants"))
    .addColumn("branch_id", "integer", refersTo("branches"))
    .addColumn("stock", "integer", (column) => column.notNull().check(sql`stock >= 0`))
    .addPrimaryKeyConstraint("branch_stock_key", ["variant_id", "branch_id"])
    .execute();
  await schema
    .alterTable("staff")
    .addColumn("branch_ids", "text", (column) => column.notNull().defaultTo(""))
    .execute();
  await schema.alterTable("orders").addColumn("driver_id", "integer", mayReferTo("staff")).execute();
  await index("orders", "driver_id", "status");
  await schema.alterTable("orders").addColumn("proof_id", "text").execute();
  await tableWithId("audit_log")
    .addColumn("at", "text", required)
    .addColumn("staff_name", "text")
    .addColumn("area", "text", required)
    .addColumn("entry", "text", required)
    .execute();
  await index("audit_log", "area", "id");
}

async function addStaffOrders(tools: SchemaTools): Promise<void> {
  const { schema, index } = tools;
  await schema
    .alterTable("orders")
    .addColumn("source", "text", (column) => column.notNull().defaultTo("web"))
    .execute();
  await schema.alterTable("order_events").addColumn("note", "text").execute();
  await schema.alterTable("order_events").addColumn("details", "text").execute();
  await schema.dropIndex("orders_by_day_slot_id").execute();
  await allowNull(tools, "orders", "slot_id", "slots");
  await index("orders", "day", "slot_id");
  await allowNull(tools, "order_lines", "product_id", "products");
  await schema
    .createTable("proposals")
    .addColumn("order_id", "integer", (column) => partOf("orders")(column).primaryKey())
    .addColumn("token", "text", (column) => column.notNull().unique())
    .addColumn("text", "text", required)
    .addColumn("photo_id", "text", required)
    .addColumn("answer", "text")
    .execute();
}

/** SQLite cannot change a column, so there it is copied to a new one of the same name. */
async function allowNull(
  { schema, engine, run }: SchemaTools,
  table: string,
  column: string,
  parent: string,
): Promise<void> {
  const alter = schema.alterTable(table);
  if (engine === "postgres") return alter.alterColumn(column, (change) => change.dropNotNull()).execute();
  await alter.addColumn("copy", "integer", mayReferTo(parent)).execute();
  await run(sql`update ${sql.table(table)} set copy = ${sql.ref(column)}`);
  await alter.dropColumn(column).execute();
  await alter.renameColumn("copy", column).execute();
}

/** Until now an order was paid whole, by one payment. */
async function createOrderPayments({ schema, tableWithId, index, run }: SchemaTools): Promise<void> {
  await schema.alterTable("orders").addColumn("paid", "bigint", zeroByDefault).execute();
  await schema.alterTable("orders").addColumn("link_amount", "bigint").execute();
  await schema.alterTable("payments").addColumn("amount", "bigint", zeroByDefault).execute();
  await schema.alterTable("refunds").addColumn("payment_id", "integer", mayReferTo("payments")).execute();
  await schema.alterTable("refunds").addColumn("is_adjustment", "integer", zeroByDefault).execute();
  await index("refunds", "made_at");
  await tableWithId("order_payments")
    .addColumn("order_id", "integer", partOf("orders"))
    .addColumn("method", "text", required)
    .addColumn("amount", "bigint", required)
    .addColumn("payment_id", "integer", mayReferTo("payments"))
    .addColumn("staff_id", "integer", mayReferTo("staff"))
    .addColumn("held_by", "integer", mayReferTo("staff"))
    .addColumn("at", "text", required)
    .execute();
  for (const column of ["order_id", "held_by"]) await index("order_payments", column);

  await run(sql`update orders set paid = total where payment_status != 'unpaid'`);
  await run(sql`update payments set amount = (select total from orders where id = payments.order_id)`);
  await run(
    sql`update refunds set payment_id = (select min(id) from payments where order_id = refunds.order_id and state = 'paid')`,
  );
  await run(sql`
    insert into order_payments (order_id, method, amount, payment_id, at)
    select id, payment_method, paid,
      (select min(id) from payments where order_id = orders.id and state = 'paid'),
      coalesce((select min(at) from order_events where order_id = orders.id and kind = 'paid'), placed_at)
    from orders where paid > 0 order by id
  `);
}
