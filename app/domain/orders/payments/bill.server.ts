import type { Bill } from "~/.server/platform/adapters/gateways/gateway";
import { db } from "~/.server/platform/db/database";
import { readBilingual } from "~/.server/platform/db/values";
import { firstName } from "~/domain/customers/customer";
import { findCustomerRecord } from "~/domain/customers/look-up.server";
import { getSettings } from "~/domain/settings/settings.server";
import { dayOf } from "~/domain/shared/time";
import { loadOrder } from "../load-orders.server";
import type { OrderRow } from "../lock.server";
import { isCalledOff, STATUS } from "../status";

type Contents = Omit<Bill, "reference" | "expiresAt" | "returnUrl" | "isOnPhone">;

const HISTORY_ORDERS = 10;

/** What a gateway is told of an order: its goods and its buyer. Nothing of a recipient, a card or a message. */
export async function billFor(row: OrderRow): Promise<Contents> {
  const { id, locale, discount, deliveryFee, total } = row;
  const order = await loadOrder(id);
  const city = await db().selectFrom("cities").selectAll().where("id", "=", row.cityId).executeTakeFirstOrThrow();
  const goods = (order?.lines ?? []).flatMap((line) => [
    { ...line, code: `product-${line.productId}-${line.variantId}` },
    ...line.addons.map((addon) => ({ ...addon, code: `addon-${addon.addonId}` })),
  ]);
  const account = await findCustomerRecord(row.customerId);
  const delivered = await db()
    .selectFrom("orders")
    .select(({ fn }) => fn.countAll<number>().as("count"))
    .where("customerId", "=", row.customerId)
    .where("status", "=", STATUS.delivered)
    .executeTakeFirstOrThrow();
  const earlier = await db()
    .selectFrom("orders")
    .select(["placedAt", "total", "status"])
    .where("customerId", "=", row.customerId)
    .where("id", "<", id)
    .orderBy("id", "desc")
    .limit(HISTORY_ORDERS)
    .execute();
  const name = row.buyerName ?? "";
  const first = firstName(name);
  const ownAddress = row.deliveryType === "address" ? order?.address?.description : undefined;

  return {
    orderId: id,
    locale,
    discount,
    deliveryFee,
    total,
    description: `${(await getSettings()).name[locale]} #${id}`,
    items: goods.map(({ code, name, quantity, price }) => ({
      code,
      name: name[locale],
      quantity,
      total: price * quantity,
    })),
    buyer: {
      firstName: first,
      lastName: name.slice(first.length).trim() || first,
      phone: row.buyerPhone ?? "",
      email: account?.email ?? undefined,
      registeredOn: account && dayOf(new Date(account.createdAt)),
      deliveredOrders: delivered.count,
      history: earlier.map(({ status, ...past }) => ({
        ...past,
        isDelivered: status === STATUS.delivered,
        isCalledOff: isCalledOff(status),
      })),
      city: city.nameEn,
      address: ownAddress ?? readBilingual(row, "place")[locale],
    },
  };
}
