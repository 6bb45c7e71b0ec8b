import type { Expression, ExpressionBuilder, SqlBool } from "kysely";
import { db } from "~/.server/platform/db/database";
import { type Page, pageOf } from "~/.server/platform/db/pages";
import type { Tables } from "~/.server/platform/db/tables";
import { byOrder } from "~/domain/shared/batches";
import type { StaffMember } from "~/domain/staff/staff";
import { may, ownBranches, worksFor } from "~/domain/staff/staff";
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
    .leftJoin("staff", "staff.id", "orders.driverId")
    .select(["orders.id", "orders.locale", "customerId", "buyerName", "buyerPhone", "deletedAt", "printout"])
    .select([
      "source",
      "cityId",
      "fulfillingBranchId",
      "zoneId",
      "surcharge",
      "proofId",
      "driverId",
      "staff.name as driverName",
    ])
    .where("orders.id", "in", ids)
    .execute();
  const addresses = await db().selectFrom("orderAddresses").selectAll().where("orderId", "in", ids).execute();
  const events = await db()
    .selectFrom("orderEvents")
    .leftJoin("staff", "staff.id", "orderEvents.staffId")
    .select([
      "orderEvents.id",
      "orderId",
      "kind",
      "status",
      "actor",
      "at",
      "note",
      "details",
      "staff.name as staffName",
    ])
    .where("orderId", "in", ids)
    .orderBy("orderEvents.id")
    .execute();
  const payments = await paymentsOfOrders(ids);
  const received = await db()
    .selectFrom("orderPayments")
    .selectAll()
    .where("orderId", "in", ids)
    .orderBy("id")
    .execute();
  const refunds = await db().selectFrom("refunds").selectAll().where("orderId", "in", ids).orderBy("id").execute();

  const [addressesOf, receivedOf, eventsOf, paymentsOf, refundsOf] = [
    byOrder(addresses),
    byOrder(received),
    byOrder(events),
    byOrder(payments),
    byOrder(refunds),
  ];
  const buyersById = new Map(buyers.map((buyer) => [buyer.id, buyer]));

  return ids.flatMap((id) => {
    const order = orders.get(id);
    const row = buyersById.get(id);
    if (!order || !row) return [];

    const [address] = addressesOf(id);
    return {
      ...order,
      address: address && toPostalAddress(address),
      locale: row.locale,
      isPrintOutdated: row.printout === "outdated",
      buyer: { id: row.customerId, name: row.buyerName, phone: row.buyerPhone, hasAccount: row.deletedAt === null },
      source: row.source,
      cityId: row.cityId,
      fulfillingBranchId: row.fulfillingBranchId,
      zoneId: row.zoneId,
      surcharge: row.surcharge,
      proofId: row.proofId,
      driver: row.driverId === null ? undefined : { id: row.driverId, name: row.driverName ?? "" },
      received: receivedOf(id),
      events: eventsOf(id).map(({ note, details, ...event }) => ({
        ...event,
        details: { ...JSON.parse(details ?? "{}"), note: note ?? undefined },
      })),
      payments: paymentsOf(id),
      refunds: refundsOf(id),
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

/** Those of these orders that are on this member's boards. */
export async function ordersInReach(member: StaffMember, ids: number[]): Promise<Set<number>> {
  if (ids.length === 0 || !ownBranches(member)) return new Set(ids);
  const rows = await db().selectFrom("orders").select(["id", "fulfillingBranchId"]).where("id", "in", ids).execute();
  return new Set(rows.filter((row) => worksFor(member, row.fulfillingBranchId)).map(({ id }) => id));
}

/** Whether a private file is on an order that this member works on. */
export async function mayOpenFile(member: StaffMember, id: string): Promise<boolean> {
  const branchIds = ownBranches(member);
  if (!may(member, "orders") || !branchIds) return may(member, "orders");
  const holding = db()
    .selectFrom("orders")
    .select("id")
    .where((order) => atBranches(order, branchIds))
    .where("customerId", "in", db().selectFrom("uploads").select("customerId").where("uploads.id", "=", id))
    .where((order) =>
      order.or([
        ...(["receiptId", "photoId", "proofId"] as const).map((column) => order(column, "=", id)),
        order("id", "in", db().selectFrom("proposals").select("orderId").where("photoId", "=", id)),
        order.exists(
          order
            .selectFrom("orderLines")
            .select("orderLines.id")
            .whereRef("orderId", "=", "orders.id")
            .where((line) => line("videoId", "=", id).or("cardPictureId", "=", id)),
        ),
      ]),
    );
  return (await holding.executeTakeFirst()) !== undefined;
}

/** `worksFor`, for a query. Undefined stands for every branch. */
export function atBranches(
  order: ExpressionBuilder<Tables, "orders">,
  branchIds: number[] | undefined,
): Expression<SqlBool> {
  return branchIds ? order("fulfillingBranchId", "in", branchIds).or("fulfillingBranchId", "is", null) : order.and([]);
}
