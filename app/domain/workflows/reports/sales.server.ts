import { type SelectQueryBuilder, sql } from "kysely";
import { db } from "~/.server/platform/db/database";
import type { Tables } from "~/.server/platform/db/tables";
import { readBilingual } from "~/.server/platform/db/values";
import { STATUS } from "~/domain/orders/status";
import { groupBy } from "~/domain/shared/batches";
import { vatWithin } from "~/domain/shared/money";
import { addDays, type Day, dayOf, instantAt, MINUTES_PER_DAY } from "~/domain/shared/time";
import type { Revenue, Sales } from "./sales";

const BEST_SELLERS = 10;

/** A sale is an order that is paid or accepted, and not called off. It counts on the day that it was placed. */
export function sold(first: Day, last: Day): SelectQueryBuilder<Tables, "orders", object> {
  return db()
    .selectFrom("orders")
    .where("placedAt", ">=", instantAt(first, 0).toISOString())
    .where("placedAt", "<", instantAt(last, MINUTES_PER_DAY).toISOString())
    .where((order) =>
      order.or([
        order("status", "in", [STATUS.accepted, STATUS.outForDelivery, STATUS.delivered]),
        order("status", "=", STATUS.pending).and("paymentStatus", "=", "paid"),
      ]),
    );
}

/** The two engines share no time-zone arithmetic, but a Riyadh day is a whole number of UTC hours. */
export const hourPlaced = sql<string>`substr(placed_at, 1, 13)`;
export const dayOfHour = (hour: string): Day => dayOf(new Date(`${hour}:00Z`));

export async function salesBetween(first: Day, last: Day): Promise<Sales> {
  const hours = await sold(first, last)
    .select(({ fn }) => [
      hourPlaced.as("hour"),
      fn.countAll<number>().as("orders"),
      fn.sum<number>("total").as("total"),
      fn.sum<number>("vat").as("vat"),
    ])
    .groupBy(hourPlaced)
    .execute();

  const byDay = new Map<Day, Revenue[]>();
  for (let day = first; day <= last; day = addDays(day, 1)) byDay.set(day, []);
  for (const row of hours) byDay.get(dayOfHour(row.hour))?.push(row);
  // Part refunds come off the day of their order, with the VAT that their credit notes gave back.
  const reduced = sold(first, last).select(["placedAt", "refunded", "vatPercent"]).where("refunded", ">", 0);
  for (const { placedAt, refunded, vatPercent } of await reduced.execute()) {
    byDay.get(dayOf(new Date(placedAt)))?.push({ orders: 0, total: -refunded, vat: -vatWithin(refunded, vatPercent) });
  }
  const days = [...byDay].map(([day, revenue]) => ({ day, ...sum(revenue) }));
  return { ...sum(days), days, ...(await shares(first, last)), bestSellers: await bestSellers(first, last) };
}

async function shares(first: Day, last: Day): Promise<Pick<Sales, "byBranch" | "bySource">> {
  const rows = await sold(first, last)
    .leftJoin("branches", "branches.id", "orders.fulfillingBranchId")
    .select(["source", "branches.id", "nameEn", "nameAr"])
    .select(({ fn }) => [fn.countAll<number>().as("orders"), fn.sum<number>(sql`total - refunded`).as("total")])
    .groupBy(["source", "branches.id"])
    .execute();
  const by = (column: "id" | "source"): typeof rows =>
    [...groupBy(rows, (row) => row[column]).values()]
      .map((parts) => ({ ...parts[0], ...sum(parts.map((part) => ({ ...part, vat: 0 }))) }))
      .sort((a, b) => b.total - a.total);
  return {
    byBranch: by("id").map(({ id, nameEn: en, nameAr: ar, orders, total }) => ({
      id: id ?? 0,
      name: en && ar ? { en, ar } : undefined,
      orders,
      total,
    })),
    bySource: by("source").map(({ source, orders, total }) => ({ source, orders, total })),
  };
}

function sum(parts: Revenue[]): Revenue {
  const of = (figure: keyof Revenue): number => parts.reduce((total, part) => total + part[figure], 0);
  return { orders: of("orders"), total: of("total"), vat: of("vat") };
}

async function bestSellers(first: Day, last: Day): Promise<Sales["bestSellers"]> {
  // A line bears its share of its order's discount and refunds.
  const paid = sql`order_lines.price * 1.0 * quantity * (subtotal - discount) / coalesce(nullif(subtotal, 0), 1)`;
  const kept = sql`1.0 * (total - refunded) / coalesce(nullif(total, 0), 1)`;
  const rows = await sold(first, last)
    .innerJoin("orderLines", "orderLines.orderId", "orders.id")
    .innerJoin("products", "products.id", "orderLines.productId")
    .select(["products.id", "products.nameEn", "products.nameAr"])
    .select(({ fn }) => [
      fn.sum<number>("quantity").as("sold"),
      sql<number>`round(sum(${paid} * ${kept}))`.as("revenue"),
    ])
    .groupBy("products.id")
    .orderBy("sold", "desc")
    .orderBy("revenue", "desc")
    .orderBy("products.id")
    .limit(BEST_SELLERS)
    .execute();
  return rows.map((row) => ({ id: row.id, name: readBilingual(row, "name"), quantity: row.sold, total: row.revenue }));
}
