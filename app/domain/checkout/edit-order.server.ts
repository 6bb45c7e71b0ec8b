import { db } from "~/.server/platform/db/database";
import { preparationOf } from "~/domain/cart/cart";
import type { Totals } from "~/domain/cart/totals";
import { addUp, feeFor, shortOfFreeDelivery, subtotalOf } from "~/domain/cart/totals";
import type { Recipient } from "~/domain/orders/gifts/gift";
import { replaceRecipient } from "~/domain/orders/gifts/replace-recipient.server";
import { outdatePrintout, recordEvent } from "~/domain/orders/history.server";
import { changeStock, stockWantedBy, writeLine } from "~/domain/orders/lines.server";
import type { OrderRow } from "~/domain/orders/lock.server";
import { changeOrder } from "~/domain/orders/lock.server";
import { notify } from "~/domain/orders/notify.server";
import type { Order, OrderLine } from "~/domain/orders/order";
import { changeTotal } from "~/domain/orders/payments/change-total.server";
import { releaseUnusedUploads } from "~/domain/orders/retention.server";
import type { StaffOrder } from "~/domain/orders/staff-order";
import { findStaffOrder } from "~/domain/orders/staff-orders.server";
import type { EventDetails } from "~/domain/orders/status";
import { isBeforeDispatch } from "~/domain/orders/status";
import { getSettings } from "~/domain/settings/settings.server";
import type { Halalas } from "~/domain/shared/money";
import type { Refusal, Result } from "~/domain/shared/result";
import { done, ok, refuse, refuseEach } from "~/domain/shared/result";
import { fingerprint, newSecret } from "~/domain/shared/secrets.server";
import type { StaffMember } from "~/domain/staff/staff";
import { may } from "~/domain/staff/staff";
import type { OrderEdit } from "./staff-form";
import type { StaffLine } from "./staff-lines.server";
import { discountRefusal, priceLines, recipientOf, recordDiscount } from "./staff-lines.server";

/** Stands for all that the edit page can change, so that two people's edits cannot undo each other unseen. */
export function hashEditable({ lines, gift, totals }: Order): string {
  const goods = lines.map(({ id, quantity, personalization }) => [id, quantity, personalization.message]);
  return fingerprint(JSON.stringify([goods, gift?.name, gift?.phone, gift?.anonymous, totals.discount])).slice(0, 16);
}

export interface EditQuote {
  lines: StaffLine[];
  totals: Totals;
  recipient?: Recipient;
  /** Set when staff typed another one. */
  newDiscount?: Halalas;
  refusals: Refusal[];
}

/** The order as an edit would leave it. Only what the edit touches is priced again. */
export async function quoteEdit(order: StaffOrder, edit: OrderEdit, by: StaffMember): Promise<EditQuote> {
  const { totals: before } = order;
  const { lines, refusals } = await priceLines(edit.lines, order.lines);
  const subtotal = subtotalOf(lines);
  const newDiscount = edit.discount === before.discount ? undefined : edit.discount;
  const coupon = await db()
    .selectFrom("coupons")
    .select("kind")
    .where("code", "=", order.couponCode)
    .executeTakeFirst();
  const usual =
    coupon?.kind === "percent" && before.subtotal > 0
      ? Math.round((before.discount * subtotal) / before.subtotal)
      : before.discount;
  const discount = Math.min(newDiscount ?? usual, subtotal);
  const recipient = order.gift && recipientOf(edit);
  const faults = [
    recipient?.ok === false && recipient,
    newDiscount !== undefined && discountRefusal(newDiscount, subtotal, by),
    subtotal < before.subtotal && !may(by, "discount") && (await belowMinimum(order, subtotal)),
  ];
  return {
    lines,
    totals: addUp({
      subtotal,
      discount,
      deliveryFee: await feeAfter(order, subtotal - discount),
      vatPercent: before.vatPercent,
    }),
    recipient: recipient?.ok ? recipient.value : undefined,
    newDiscount,
    refusals: [...refusals, ...faults.filter((fault): fault is Refusal => Boolean(fault))],
  };
}

/** The fee stays as it was, unless the goods cross the line above which delivery is free. */
async function feeAfter({ id, deliveryType, totals, surcharge }: StaffOrder, goods: Halalas): Promise<Halalas> {
  const settings = await getSettings();
  const isFree = (amount: Halalas): boolean => shortOfFreeDelivery(amount, settings) === 0;
  if (deliveryType === "pickup" || isFree(goods) === isFree(totals.subtotal - totals.discount))
    return totals.deliveryFee;
  return feeFor(goods, (await zoneTermsOf(id)).deliveryFee, settings) + surcharge;
}

async function belowMinimum({ id, deliveryType }: StaffOrder, subtotal: Halalas): Promise<Refusal | false> {
  const { minimum } = await zoneTermsOf(id);
  return (
    deliveryType !== "pickup" && subtotal < minimum && refuse("belowZoneMinimum", { details: { amount: minimum } })
  );
}

/** Its zone's, or else its city's. */
function zoneTermsOf(orderId: number): Promise<Record<"deliveryFee" | "minimum", Halalas>> {
  return db()
    .selectFrom("orders")
    .innerJoin("cities", "cities.id", "orders.cityId")
    .leftJoin("zones", "zones.id", "orders.zoneId")
    .select(({ fn }) => [
      fn.coalesce("zones.deliveryFee", "cities.deliveryFee").as("deliveryFee"),
      fn.coalesce("zones.minimum", "cities.minimum").as("minimum"),
    ])
    .where("orders.id", "=", orderId)
    .executeTakeFirstOrThrow();
}

/** Changes an order's lines, cards and recipient, until it is dispatched. */
export function editOrder(orderId: number, edit: OrderEdit, by: StaffMember): Promise<Result> {
  return changeOrder(orderId, async (row): Promise<Result> => {
    const order = await findStaffOrder(orderId);
    if (!order || !isBeforeDispatch(row.status)) return refuse("tooLateToEdit");
    if (edit.seen !== hashEditable(order)) return refuse("orderEdited");
    const { lines, totals, recipient, newDiscount, refusals } = await quoteEdit(order, edit, by);
    if (refusals.length > 0) return refuseEach(refusals);
    if (totals.total !== edit.expectedTotal) return refuse("totalIsNow", { details: { amount: totals.total } });

    const changes = await replaceLines(row, order.lines, lines);
    if (!changes.ok) return changes;
    const hasNewMessage = lines.some(
      ({ lineId, personalization }) =>
        personalization.message !== order.lines.find(({ id }) => id === lineId)?.personalization.message,
    );
    if (hasNewMessage) await recordEvent(row, "message", by);
    if (recipient && order.gift) await replaceRecipient(row, order.gift, recipient, by);
    if (newDiscount !== undefined) await recordDiscount(row, newDiscount, by);
    const isRepriced = changes.value.length > 0 || totals.total !== row.total || totals.discount !== row.discount;
    if (hasNewMessage || isRepriced) await outdatePrintout(orderId);
    if (!isRepriced) return done;
    await recordEvent(row, "edited", by, { lines: changes.value, total: { from: row.total, to: totals.total } });
    await notify(orderId, "edited");
    return changeTotal(row, totals, by);
  });
}

/** Moves the stock, writes the lines, and returns how their quantities changed. */
async function replaceLines(
  order: OrderRow,
  before: OrderLine[],
  after: StaffLine[],
): Promise<Result<NonNullable<EventDetails["lines"]>>> {
  const added = after.filter(({ lineId }) => lineId === undefined);
  const pairs = before.map((line) => ({ line, next: after.find(({ lineId }) => lineId === line.id) }));
  const counted = await db()
    .selectFrom("orderLines")
    .select("id")
    .where("orderId", "=", order.id)
    .where("tookStock", "=", 1)
    .execute();
  const differences = pairs.flatMap(({ line: { id, variantId, quantity }, next }) =>
    variantId !== null && counted.some((row) => row.id === id)
      ? { variantId, quantity: (next?.quantity ?? 0) - quantity }
      : [],
  );
  const moved = await changeStock([...differences, ...stockWantedBy(added)], order.fulfillingBranchId);
  if (!moved.ok) return moved;

  for (const { line, next } of pairs) {
    const message = next?.personalization.message;
    if (!next) await db().deleteFrom("orderLines").where("id", "=", line.id).execute();
    else
      await db()
        .updateTable("orderLines")
        .set({
          quantity: next.quantity,
          message: message ?? null,
          giftToken: line.giftToken ?? (message ? newSecret() : null),
        })
        .where("id", "=", line.id)
        .execute();
  }
  for (const line of added) await writeLine(order.id, line);
  await db()
    .updateTable("orders")
    .set({ preparationMinutes: Math.max(order.preparationMinutes, preparationOf(added)) })
    .where("id", "=", order.id)
    .execute();
  await releaseUnusedUploads(order.customerId);
  const quantities = [
    ...pairs.map(({ line, next }) => ({ name: line.name, from: line.quantity, to: next?.quantity ?? 0 })),
    ...added.map(({ name, quantity }) => ({ name, from: 0, to: quantity })),
  ];
  return ok(quantities.filter(({ from, to }) => from !== to));
}
