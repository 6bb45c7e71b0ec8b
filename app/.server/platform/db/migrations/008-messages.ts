import { mayReferTo, partOf, primaryKey, required, type SchemaTools, zeroByDefault } from "./schema-tools";

export async function createMessages(tools: SchemaTools): Promise<void> {
  await replaceOutbox(tools);
  await createWaysIn(tools);

  const { schema, index } = tools;
  await schema
    .createTable("announcements")
    .addColumn("order_id", "integer", (column) => partOf("orders")(column).primaryKey())
    .addColumn("news", "text", required)
    .execute();
  await schema
    .alterTable("staff")
    .addColumn("locale", "text", (column) => column.notNull().defaultTo("en"))
    .execute();
  await schema.alterTable("contact_messages").addColumn("customer_id", "integer", mayReferTo("customers")).execute();
  await index("contact_messages", "customer_id");
  await index("contact_messages", "email");
}

/** The old one fed only the log, so nothing in it is worth keeping. */
async function replaceOutbox({ schema, tableWithId, index }: SchemaTools): Promise<void> {
  await schema.dropTable("outbox").execute();
  await tableWithId("outbox")
    .addColumn("message", "text", required)
    .addColumn("channel", "text", required)
    // No foreign keys: removing a member of staff must not fail an order that is being placed.
    .addColumn("customer_id", "integer")
    .addColumn("staff_id", "integer")
    .addColumn("attempts", "integer", zeroByDefault)
    .addColumn("due_at", "text")
    .addColumn("expires_at", "text", required)
    .addColumn("failure", "text")
    .addColumn("failure_detail", "text")
    .addColumn("failed_at", "text")
    .execute();
  await index("outbox", "channel", "due_at");
}

async function createWaysIn({ schema, tableWithId, index }: SchemaTools): Promise<void> {
  await schema.alterTable("customers").addColumn("is_email_doubted", "integer", zeroByDefault).execute();

  await tableWithId("password_resets")
    .addColumn("customer_id", "integer", mayReferTo("customers"))
    .addColumn("link_hash", "text", (column) => column.unique())
    .addColumn("ticket_hash", "text", (column) => column.unique())
    .addColumn("code_hash", "text")
    .addColumn("tries", "integer", zeroByDefault)
    .addColumn("expires_at", "text", required)
    .execute();

  await schema
    .createTable("google_accounts")
    .addColumn("sub", "text", primaryKey)
    .addColumn("customer_id", "integer", partOf("customers"))
    .addColumn("email", "text", required)
    .execute();
  await index("google_accounts", "customer_id");
}
