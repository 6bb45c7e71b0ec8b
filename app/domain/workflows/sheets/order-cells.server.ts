import { db } from "~/.server/platform/db/database";
import { amountDue } from "~/domain/orders/payments/payment";
import { statusName } from "~/domain/orders/status";
import { groupBy } from "~/domain/shared/batches";
import { plainRiyals, vatWithin } from "~/domain/shared/money";
import { clockText, dayOf, MINUTES_PER_DAY, minuteOf } from "~/domain/shared/time";

export const ORDER_COLUMNS = [
  "order",
  "placed_at",
  "status",
  "delivery_type",
  "delivery_date",
  "delivery_time",
  "place",
  "buyer_name",
  "buyer_phone",
  "recipient_name",
  "english_items",
  "arabic_items",
  "card_messages",
  "payment_method",
  "payment_status",
  "coupon",
  "subtotal",
  "discount",
  "delivery_fee",
  "total",
  "vat",
  "refunded",
  "documents",
  "refunded_vat",
  "due",
  "source",
  "branch",
] as const;

type OrderCells = Record<(typeof ORDER_COLUMNS)[number], string>;

interface Item {
  nameEn: string;
  nameAr: string;
  quantity: number;
}

const clock = (minute: number): string => clockText(minute % MINUTES_PER_DAY);

const snakeCase = (name: string): string => name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);

const listItems = (items: Item[], name: "nameEn" | "nameAr"): string =>
  items.map((item) => `${item.quantity} × ${item[name]}`).join(" | ");

/** One batch of orders, a row for each, in id order and in Riyadh time. */
export async function orderCells(ids: number[]): Promise<OrderCells[]> {
  const orders = await db()
    .selectFrom("orders")
    .leftJoin("gifts", "gifts.orderId", "orders.id")
    .leftJoin("branches", "branches.id", "orders.fulfillingBranchId")
    .selectAll("orders")
    .select(["recipientName", "branches.nameEn as branch"])
    .where("orders.id", "in", ids)
    .orderBy("orders.id")
    .execute();
  const lines = await db()
    .selectFrom("orderLines")
    .select(["id", "orderId", "nameEn", "nameAr", "quantity", "message"])
    .where("orderId", "in", ids)
    .orderBy("id")
    .execute();
  const addons = await db()
    .selectFrom("orderLineAddons")
    .select(["lineId", "nameEn", "nameAr", "quantity"])
    .where("lineId", "in", db().selectFrom("orderLines").select("id").where("orderId", "in", ids))
    .orderBy("id")
    .execute();
  const documents = await db()
    .selectFrom("invoices")
    .select(["orderId", "number"])
    .where("orderId", "in", ids)
    .orderBy("id")
    .execute();
  const documentsOf = groupBy(documents, ({ orderId }) => orderId);
  const linesOf = groupBy(lines, ({ orderId }) => orderId);
  const addonsOf = groupBy(addons, ({ lineId }) => lineId);

  return orders.map((order) => {
    const ownLines = linesOf.get(order.id) ?? [];
    const items = ownLines.flatMap((line) => [line, ...(addonsOf.get(line.id) ?? [])]);
    const placed = new Date(order.placedAt);
    return {
      order: String(order.id),
      placed_at: `${dayOf(placed)} ${clock(minuteOf(placed))}`,
      status: snakeCase(statusName(order.status)),
      delivery_type: order.deliveryType,
      delivery_date: order.day,
      delivery_time: `${clock(order.starts)}-${clock(order.ends)}`,
      place: order.placeEn,
      buyer_name: order.buyerName ?? "",
      buyer_phone: order.buyerPhone ?? "",
      recipient_name: order.recipientName ?? "",
      english_items: listItems(items, "nameEn"),
      arabic_items: listItems(items, "nameAr"),
      card_messages: ownLines.flatMap(({ message }) => message ?? []).join(" | "),
      payment_method: order.paymentMethod,
      payment_status: order.paymentStatus,
      coupon: order.couponCode ?? "",
      subtotal: plainRiyals(order.subtotal),
      discount: plainRiyals(order.discount),
      delivery_fee: plainRiyals(order.deliveryFee),
      total: plainRiyals(order.total),
      vat: plainRiyals(order.vat),
      refunded: plainRiyals(order.refunded),
      due: plainRiyals(amountDue(order)),
      source: order.source,
      branch: order.branch ?? "",
      refunded_vat: plainRiyals(vatWithin(order.refunded, order.vatPercent)),
      documents: (documentsOf.get(order.id) ?? []).map(({ number }) => number).join(" | "),
    };
  });
}
