import type { Selectable, SelectQueryBuilder } from "kysely";
import { db } from "~/.server/platform/db/database";
import type { Tables } from "~/.server/platform/db/tables";
import { readBilingual } from "~/.server/platform/db/values";
import { byOrder } from "~/domain/shared/batches";
import { toPostalAddress } from "../addresses/address";
import { readPersonalization } from "../personalization/personalization.server";
import { isGatewayMethod } from "../shared/payment-methods";
import { toGift } from "./gifts/gifts.server";
import type { Order, OrderLine } from "./order";
import { linkAmountOf } from "./payments/payment";

export type OrderQuery = SelectQueryBuilder<Tables, "orders", object>;

type LineRow = Selectable<Tables["orderLines"]> & { hasThumbnail: number | null };

export function orderLines(): SelectQueryBuilder<Tables, "orderLines", LineRow> {
  return db()
    .selectFrom("orderLines")
    .selectAll("orderLines")
    .select((line) =>
      line
        .selectFrom("uploads")
        .select("hasThumbnail")
        .whereRef("uploads.id", "=", "orderLines.videoId")
        .as("hasThumbnail"),
    );
}

/** Assembles orders as their buyer may see them, newest first, in a fixed number of queries. */
export async function loadOrders(query: OrderQuery): Promise<Order[]> {
  const rows = await query.selectAll().orderBy("id", "desc").execute();
  if (rows.length === 0) return [];
  const ids = rows.map(({ id }) => id);
  const lines = await loadLines(ids);
  const events = await db()
    .selectFrom("orderEvents")
    .selectAll()
    .where("orderId", "in", ids)
    .where("kind", "=", "status")
    .orderBy("id")
    .execute();
  const gifts = await db().selectFrom("gifts").selectAll().where("orderId", "in", ids).execute();
  const asking = rows.filter(({ substitution }) => substitution === "ask").map(({ id }) => id);
  const proposals =
    asking.length > 0 ? await db().selectFrom("proposals").selectAll().where("orderId", "in", asking).execute() : [];
  const addresses = await db()
    .selectFrom("orderAddresses")
    .selectAll()
    .where("orderId", "in", ids)
    // This is what keeps a recipient's address from the buyer, on every page and in their data.
    .where("givenBy", "=", "buyer")
    .execute();

  const [addressesOf, giftsOf, proposalsOf, linesOf, eventsOf] = [
    byOrder(addresses),
    byOrder(gifts),
    byOrder(proposals),
    byOrder(lines),
    byOrder(events),
  ];

  return rows.map((row) => {
    const { subtotal, discount, deliveryFee, total, vat, vatPercent } = row;
    return {
      id: row.id,
      status: row.status,
      placedAt: row.placedAt,
      deliveryType: row.deliveryType,
      place: readBilingual(row, "place"),
      branchId: row.branchId,
      address: addressesOf(row.id).map(toPostalAddress)[0],
      gift: giftsOf(row.id).map(toGift)[0],
      substitution: row.substitution,
      window: { day: row.day, starts: row.starts, ends: row.ends },
      paymentMethod: row.paymentMethod,
      paymentStatus: row.paymentStatus,
      payBy: row.payBy,
      payToken: row.payBy && isGatewayMethod(row.paymentMethod) ? row.payToken : null,
      paid: row.paid,
      linkToken: linkAmountOf(row) > 0 ? row.payToken : null,
      proposal: proposalsOf(row.id)[0],
      refunded: row.refunded,
      receiptId: row.receiptId,
      photoId: row.photoId,
      couponCode: row.couponCode,
      company: row.company ? JSON.parse(row.company) : undefined,
      totals: { subtotal, discount, deliveryFee, total, vat, vatPercent },
      lines: linesOf(row.id).map(({ line }) => line),
      history: eventsOf(row.id).map(({ status, actor, at }) => ({ status, actor, at })),
    };
  });
}

/** Whoever's it is, so never for an id that a shopper gave. */
export async function loadOrder(id: number): Promise<Order | undefined> {
  const [order] = await loadOrders(db().selectFrom("orders").where("id", "=", id));
  return order;
}

async function loadLines(orderIds: number[]): Promise<{ orderId: number; line: OrderLine }[]> {
  const rows = await orderLines().where("orderId", "in", orderIds).orderBy("id").execute();
  const addons = await db()
    .selectFrom("orderLineAddons")
    .selectAll()
    .where("lineId", "in", db().selectFrom("orderLines").select("id").where("orderId", "in", orderIds))
    .orderBy("id")
    .execute();

  return rows.map((row) => ({
    orderId: row.orderId,
    line: {
      id: row.id,
      productId: row.productId,
      variantId: row.variantId,
      name: readBilingual(row, "name"),
      picture: row.picture,
      price: row.price,
      quantity: row.quantity,
      personalization: readPersonalization(row),
      giftToken: row.giftToken ?? undefined,
      addons: addons
        .filter(({ lineId }) => lineId === row.id)
        .map((addon) => ({
          addonId: addon.addonId,
          name: readBilingual(addon, "name"),
          price: addon.price,
          quantity: addon.quantity,
        })),
    },
  }));
}
