import type { Selectable, SelectQueryBuilder } from "kysely";
import { db } from "~/.server/db/database";
import type { Tables } from "~/.server/db/tables";
import { readBilingual } from "~/.server/db/values";
import { toPostalAddress } from "../addresses/address";
import type { Order } from "./order";
import { OPEN_STATUSES, STATUS, type Status } from "./status";

const ORDERS_PER_PAGE = 10;

type OrderQuery = SelectQueryBuilder<Tables, "orders", object>;

export interface OrderPage {
  orders: Order[];
  page: number;
  pageCount: number;
}

/** Every read of the shopper's side starts here, so another customer's order is simply not found. */
const ordersOf = (customerId: number): OrderQuery => db().selectFrom("orders").where("customerId", "=", customerId);

export async function findOrder(customerId: number, id: number): Promise<Order | undefined> {
  const [order] = await load(ordersOf(customerId).where("id", "=", id));
  return order;
}

/** Newest first. With no status, all but those that the customer cancelled. */
export async function listOrders(customerId: number, status: Status | undefined, wanted: number): Promise<OrderPage> {
  const query = ordersOf(customerId).where((order) => {
    if (status !== undefined) return order("status", "=", status);
    const ownCancellation = order
      .selectFrom("orderEvents")
      .select("id")
      .whereRef("orderId", "=", "orders.id")
      .where("orderEvents.status", "=", STATUS.cancelled)
      .where("actor", "=", "customer");
    return order.or([order("status", "!=", STATUS.cancelled), order.not(order.exists(ownCancellation))]);
  });
  const pageCount = Math.max(1, Math.ceil((await count(query)) / ORDERS_PER_PAGE));
  const page = Math.min(wanted, pageCount);
  return { orders: await load(query.limit(ORDERS_PER_PAGE).offset((page - 1) * ORDERS_PER_PAGE)), page, pageCount };
}

export function allOrders(customerId: number): Promise<Order[]> {
  return load(ordersOf(customerId));
}

export function openOrders(customerId: number): Promise<Order[]> {
  return load(ordersOf(customerId).where("status", "in", OPEN_STATUSES));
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

async function load(query: OrderQuery): Promise<Order[]> {
  const rows = await query.selectAll().orderBy("id", "desc").execute();
  if (rows.length === 0) return [];
  const ids = rows.map(({ id }) => id);
  const lines = await db().selectFrom("orderLines").selectAll().where("orderId", "in", ids).orderBy("id").execute();
  const events = await db().selectFrom("orderEvents").selectAll().where("orderId", "in", ids).orderBy("id").execute();
  const addresses = await db()
    .selectFrom("orderAddresses")
    .selectAll()
    .where("orderId", "in", ids)
    .where("givenBy", "=", "buyer")
    .execute();

  return rows.map((row) => {
    const belongs = ({ orderId }: { orderId: number }): boolean => orderId === row.id;
    return {
      ...toHeading(row),
      address: addresses.filter(belongs).map(toPostalAddress)[0],
      history: events.filter(belongs).map(({ status, at }) => ({ status, at })),
      lines: lines.filter(belongs).map((line) => ({
        id: line.id,
        productId: line.productId,
        name: readBilingual(line, "name"),
        picture: line.picture,
        price: line.price,
        quantity: line.quantity,
      })),
    };
  });
}

function toHeading(row: Selectable<Tables["orders"]>): Omit<Order, "lines" | "history"> {
  const { subtotal, discount, deliveryFee, total, vat, vatPercent } = row;
  return {
    id: row.id,
    status: row.status,
    placedAt: row.placedAt,
    deliveryType: row.deliveryType,
    place: readBilingual(row, "place"),
    window: { day: row.day, starts: row.starts, ends: row.ends },
    paymentMethod: row.paymentMethod,
    paymentStatus: row.paymentStatus,
    couponCode: row.couponCode,
    totals: { subtotal, discount, deliveryFee, total, vat, vatPercent },
  };
}
