import type { Expression, ExpressionBuilder, SqlBool } from "kysely";
import { db } from "~/.server/platform/db/database";
import { type Page, pageOf } from "~/.server/platform/db/pages";
import type { Tables } from "~/.server/platform/db/tables";
import { byOrder } from "~/domain/shared/batches";
import { documentsNamed } from "~/domain/shared/document-numbers.server";
import { containsText, containsWords } from "~/domain/shared/text-search.server";
import type { DeliveryType } from "../delivery/places";
import { parseId } from "../shared/ids";
import { searchableDigits } from "../shared/phone";
import { cleanLine, toLatinDigits } from "../shared/text";
import type { Day } from "../shared/time";
import type { BoardView } from "./board";
import { paymentsNeedingAttention } from "./payments/attention.server";
import { isDeliveredUnpaid, mayHoldMoney, pendingRefunds } from "./payments/money-held.server";
import { DELIVERY_STEPS, FLAGS, type Flag, flagsOf, type StaffOrder } from "./staff-order";
import { atBranches, loadStaffOrders } from "./staff-orders.server";
import { OPEN_STATUSES, type Status } from "./status";

/** A busy day fits on one page, so that its totals and batches cover all of it. */
export const BOARD_SIZE = 500;
const SEARCH_SIZE = 30;

export interface BoardFilters {
  status?: Status;
  deliveryType?: DeliveryType;
  cityId?: number;
  /** Every branch, when left out. */
  branchIds?: number[];
}

export interface Outstanding {
  /** The ids of the orders with each flag. */
  flagged: Record<Flag, number[]>;
  /** How many orders are open on each day that has any, the earliest first. */
  openByDay: { day: Day; count: number }[];
}

/** No order has the id 0, and PostgreSQL refuses an empty list. */
const orNone = (ids: number[]): number[] => [0, ...ids];

/** Looks over every order that could still need work, which is few however many the shop has had. */
export async function findOutstanding(now: Date, branchIds?: number[]): Promise<Outstanding> {
  const troubled = await paymentsNeedingAttention();
  const pending = await pendingRefunds().selectAll().execute();
  const rows = await db()
    .selectFrom("orders")
    .leftJoin("gifts", "gifts.orderId", "orders.id")
    .leftJoin("proposals", "proposals.orderId", "orders.id")
    .select(["paid", "refunded", "answer", "proposals.token"])
    .select(["id", "status", "day", "starts", "ends", "total", "addressDueAt"])
    .select(["paymentMethod", "paymentStatus", "receiptId", "declineAskedAt", "printout"])
    .select((order) =>
      order
        .selectFrom("orderEvents")
        .select("details")
        .whereRef("orderId", "=", "orders.id")
        .where("kind", "in", DELIVERY_STEPS)
        .orderBy("orderEvents.id", "desc")
        .limit(1)
        .as("lastStep"),
    )
    .where((order) => atBranches(order, branchIds))
    .where((order) =>
      order.or([
        order("status", "in", OPEN_STATUSES),
        isDeliveredUnpaid(order),
        mayHoldMoney(order),
        order("id", "in", orNone([...troubled, ...pending].map(({ orderId }) => orderId))),
      ]),
    )
    .execute();

  const flagged = Object.fromEntries(FLAGS.map((flag): [Flag, number[]] => [flag, []])) as Outstanding["flagged"];
  const counts = new Map<Day, number>();
  const [troubleOf, refundsOf] = [byOrder(troubled), byOrder(pending)];
  for (const row of rows) {
    const facts = {
      ...row,
      window: row,
      totals: row,
      gift: row,
      payments: troubleOf(row.id),
      events: [{ kind: "status" as const, details: JSON.parse(row.lastStep ?? "{}") }],
      refunds: refundsOf(row.id),
      proposal: row.token ? row : undefined,
      isPrintOutdated: row.printout === "outdated",
    };
    for (const flag of flagsOf(facts, now)) flagged[flag].push(row.id);
    if (OPEN_STATUSES.includes(row.status)) counts.set(row.day, (counts.get(row.day) ?? 0) + 1);
  }
  const openByDay = [...counts].map(([day, count]) => ({ day, count })).sort((a, b) => a.day.localeCompare(b.day));
  return { flagged, openByDay };
}

export async function listBoard(
  view: BoardView,
  { status, deliveryType, cityId, branchIds }: BoardFilters,
  { flagged }: Outstanding,
  wanted: number,
): Promise<Page<StaffOrder>> {
  let query = db()
    .selectFrom("orders")
    .select("id")
    .where((order) => atBranches(order, branchIds));
  if (status !== undefined) query = query.where("status", "=", status);
  if (deliveryType) query = query.where("deliveryType", "=", deliveryType);
  if (cityId) query = query.where("cityId", "=", cityId);

  if ("search" in view) query = query.where((order) => matches(order, view.search)).orderBy("day", "desc");
  else if ("day" in view) query = query.where("day", "=", view.day);
  else query = query.where("id", "in", orNone(flagged[view.flag])).orderBy("day");

  const ordered = query.orderBy("starts").orderBy("ends").orderBy("id");
  const found = await pageOf(ordered, wanted, "search" in view ? SEARCH_SIZE : BOARD_SIZE);
  return { ...found, rows: await loadStaffOrders(found.rows.map(({ id }) => id)) };
}

/** By the order's number, its invoice's or its transfer reference, or by part of its buyer's or recipient's name or phone. */
function matches(order: ExpressionBuilder<Tables, "orders">, typed: string): Expression<SqlBool> {
  const text = toLatinDigits(cleanLine(typed));
  const id = parseId(text.replace(/^(#|order[- ]?)/i, ""));
  const digits = searchableDigits(text);
  const names = (person: "buyer" | "recipient"): Expression<SqlBool> =>
    digits ? containsText(`${person}Phone`, digits) : containsWords(`${person}Name`, text);
  return order.or([
    ...(id ? [order("id", "=", id)] : []),
    // A query of its own, so that it reads the narrow index of buyers and not whole orders.
    order("id", "in", db().selectFrom("orders").select("id").where(names("buyer"))),
    order("id", "in", documentsNamed(text).select("orderId")),
    order("id", "in", order.selectFrom("gifts").select("orderId").where(names("recipient"))),
  ]);
}
