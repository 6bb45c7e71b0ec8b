import { db } from "~/.server/platform/db/database";
import { type Page, pageOf } from "~/.server/platform/db/pages";
import { toPostalAddress } from "../addresses/address";
import { loadOrders } from "./load-orders.server";
import { paymentsOfOrders } from "./payments/attention.server";
import type { StaffOrder } from "./staff-order";

const ORDERS_PER_PAGE = 30;

/** Those of the given orders that exist, in the order given. For the back office alone. */
export async function loadStaffOrders(ids: number[]): Promise<StaffOrder[]> {
  if (ids.length === 0) return [];
  const wanted = db().selectFrom("orders").where("id", "in", ids);
  const orders = new Map((await loadOrders(wanted)).map((order) => [order.id, order]));
  const buyers = await db()
    .selectFrom("orders")
    .innerJoin("customers", "customers.id", "orders.customerId")
    .select(["orders.id", "locale", "customerId", "buyerName", "buyerPhone", "deletedAt", "printout"])
    .where("orders.id", "in", ids)
    .execute();
  const addresses = await db().selectFrom("orderAddresses").selectAll().where("orderId", "in", ids).execute();
  const events = await db()
    .selectFrom("orderEvents")
    .leftJoin("staff", "staff.id", "orderEvents.staffId")
    .select(["orderEvents.id", "orderId", "kind", "status", "actor", "at", "staff.name as staffName"])
    .where("orderId", "in", ids)
    .orderBy("orderEvents.id")
    .execute();
  const payments = await paymentsOfOrders(ids);
  const refunds = await db().selectFrom("refunds").selectAll().where("orderId", "in", ids).orderBy("id").execute();

  return ids.flatMap((id) => {
    const order = orders.get(id);
    const row = buyers.find((buyer) => buyer.id === id);
    if (!order || !row) return [];
    const belongs = ({ orderId }: { orderId: number }): boolean => orderId === id;
    const address = addresses.find(belongs);
    return {
      ...order,
      address: address && toPostalAddress(address),
      locale: row.locale,
      isPrintOutdated: row.printout === "outdated",
      buyer: { id: row.customerId, name: row.buyerName, phone: row.buyerPhone, hasAccount: row.deletedAt === null },
      events: events.filter(belongs),
      payments: payments.filter(belongs),
      refunds: refunds.filter(belongs),
    };
  });
}

export async function findStaffOrder(id: number): Promise<StaffOrder | undefined> {
  const [order] = await loadStaffOrders([id]);
  return order;
}

export async function ordersOfCustomer(id: number, page: number): Promise<Page<StaffOrder>> {
  const own = db().selectFrom("orders").select("id").where("customerId", "=", id);
  const found = await pageOf(own.orderBy("id", "desc"), page, ORDERS_PER_PAGE);
  return { ...found, rows: await loadStaffOrders(found.rows.map((order) => order.id)) };
}
