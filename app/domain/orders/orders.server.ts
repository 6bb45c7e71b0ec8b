import { db } from "~/.server/platform/db/database";
import { positionIn } from "~/.server/platform/db/pages";
import { loadOrders, type OrderQuery } from "./load-orders.server";
import type { Order } from "./order";
import { mayHoldMoney } from "./payments/money-held.server";
import { OPEN_STATUSES, STATUS, type Status } from "./status";

const ORDERS_PER_PAGE = 10;

export interface OrderPage {
  orders: Order[];
  page: number;
  pageCount: number;
}

/** Every read of the shopper's side starts here, so another customer's order is simply not found. */
const ordersOf = (customerId: number): OrderQuery => db().selectFrom("orders").where("customerId", "=", customerId);

export async function findOrder(customerId: number, id: number): Promise<Order | undefined> {
  const [order] = await loadOrders(ordersOf(customerId).where("id", "=", id));
  return order;
}

/** With no status, all but those that the customer cancelled and that the shop owes nothing on. */
function listed(customerId: number, status: Status | undefined): OrderQuery {
  return ordersOf(customerId).where((order) => {
    if (status !== undefined) return order("status", "=", status);
    const ownCancellation = order
      .selectFrom("orderEvents")
      .select("id")
      .whereRef("orderId", "=", "orders.id")
      .where("orderEvents.status", "=", STATUS.cancelled)
      .where("actor", "=", "customer");
    return order.or([
      order("status", "!=", STATUS.cancelled),
      order.not(order.exists(ownCancellation)),
      mayHoldMoney(order),
    ]);
  });
}

/** Newest first. */
export async function listOrders(customerId: number, status: Status | undefined, wanted: number): Promise<OrderPage> {
  const query = listed(customerId, status);
  const { page, pageCount, skipped } = positionIn(await count(query), wanted, ORDERS_PER_PAGE);
  return { orders: await loadOrders(query.limit(ORDERS_PER_PAGE).offset(skipped)), page, pageCount };
}

/** What `listOrders` holds on all its pages. */
export function listOrdersWhole(customerId: number, status: Status | undefined): Promise<Order[]> {
  return loadOrders(listed(customerId, status));
}

export function allOrders(customerId: number): Promise<Order[]> {
  return loadOrders(ordersOf(customerId));
}

export function openOrders(customerId: number): Promise<Order[]> {
  return loadOrders(ordersOf(customerId).where("status", "in", OPEN_STATUSES));
}

export function countOrders(customerId: number): Promise<number> {
  return count(ordersOf(customerId));
}

export function countOpenUnpaidOrders(customerId: number): Promise<number> {
  return count(ordersOf(customerId).where("status", "in", OPEN_STATUSES).where("paymentStatus", "=", "unpaid"));
}

export async function orderIdOfCheckout(customerId: number, key: string): Promise<number | undefined> {
  const row = await ordersOf(customerId).select("id").where("checkoutKey", "=", key).executeTakeFirst();
  return row?.id;
}

async function count(query: OrderQuery): Promise<number> {
  const row = await query.select((rows) => rows.fn.countAll<number>().as("count")).executeTakeFirstOrThrow();
  return row.count;
}
