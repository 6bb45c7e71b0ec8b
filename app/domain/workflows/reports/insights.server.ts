import { sql } from "kysely";
import { db } from "~/.server/platform/db/database";
import { REMINDER_CAMPAIGN } from "~/domain/counts/campaign";
import { STATUS } from "~/domain/orders/status";
import { groupBy } from "~/domain/shared/batches";
import type { Day } from "~/domain/shared/time";
import type { Funnel, Insights } from "./insights";
import { FUNNEL_STEPS } from "./insights";
import { dayOfHour, hourPlaced, sold } from "./sales.server";

const LONGEST_LIST = 30;

export async function insightsBetween(first: Day, last: Day): Promise<Insights> {
  const counted = db().selectFrom("dailyCounts").where("day", ">=", first).where("day", "<=", last);
  const counts = await counted.select(["day", "name", "count"]).where("label", "=", "").execute();
  const onWeb = sold(first, last).where("source", "=", "web");
  const hours = await onWeb
    .select(({ fn }) => [hourPlaced.as("hour"), fn.countAll<number>().as("count")])
    .groupBy(hourPlaced)
    .execute();

  const all = [...counts, ...hours.map(({ hour, count }) => ({ day: dayOfHour(hour), name: "orders", count }))];
  const sumOf = (wanted: string, rows = all): number =>
    rows.reduce((sum, { name, count }) => sum + (name === wanted ? count : 0), 0);
  const funnelOf = (rows: typeof all): Funnel =>
    Object.fromEntries(FUNNEL_STEPS.map((step) => [step, sumOf(step, rows)])) as Funnel;

  const campaigns = await onWeb
    .select(({ fn }) => [
      "campaign as tag",
      fn.countAll<number>().as("orders"),
      fn.sum<number>(sql`total - refunded`).as("total"),
    ])
    .where("campaign", "is not", null)
    .groupBy("campaign")
    .$narrowType<{ tag: string }>()
    .execute();
  const { orders = 0, total = 0 } = campaigns.find(({ tag }) => tag === REMINDER_CAMPAIGN) ?? {};

  return {
    funnel: funnelOf(all),
    days: [...groupBy(all, ({ day }) => day)]
      .map(([day, rows]) => ({ day, ...funnelOf(rows) }))
      .sort((a, b) => b.day.localeCompare(a.day)),
    campaigns: campaigns
      .filter(({ tag }) => tag !== REMINDER_CAMPAIGN)
      .sort((a, b) => b.total - a.total)
      .slice(0, LONGEST_LIST),
    emptySearches: await counted
      .select(({ fn }) => ["label as words", fn.sum<number>("count").as("count")])
      .where("name", "=", "emptySearches")
      .groupBy("label")
      .orderBy(({ fn }) => fn.sum("count"), "desc")
      .orderBy("label")
      .limit(LONGEST_LIST)
      .execute(),
    buyers: await buyersBetween(first, last),
    reminders: { sent: sumOf("remindersSent"), opened: sumOf("remindersOpened"), orders, total },
  };
}

/** A counter sale with no customer has nobody to come back. */
async function buyersBetween(first: Day, last: Day): Promise<Insights["buyers"]> {
  const known = sold(first, last).where((order) => order("source", "!=", "counter").or("buyerPhone", "is not", null));
  const count = async (orders: typeof known): Promise<number> =>
    (await orders.select(({ fn }) => fn.count<number>("customerId").distinct().as("buyers")).executeTakeFirstOrThrow())
      .buyers;
  const repeated = known.where(({ exists, selectFrom }) =>
    exists(
      selectFrom("orders as earlier")
        .select("earlier.id")
        .whereRef("earlier.customerId", "=", "orders.customerId")
        .whereRef("earlier.id", "<", "orders.id")
        .where("earlier.status", "=", STATUS.delivered),
    ),
  );
  return { all: await count(known), returning: await count(repeated) };
}
