import { z } from "zod";
import { DELIVERY_TYPES } from "~/domain/delivery/places";
import { type Gift, recipientPath } from "~/domain/orders/gifts/gift";
import type { Order } from "~/domain/orders/order";
import { SUBSTITUTIONS } from "~/domain/orders/order";
import { findOrder } from "~/domain/orders/orders.server";
import { amountDue, awaitsTransfer, payPath } from "~/domain/orders/payments/payment";
import { transferReference } from "~/domain/orders/payments/transfer";
import { customerMayCancel, STATUS } from "~/domain/orders/status";
import type { BankAccount } from "~/domain/settings/settings";
import { getSettings } from "~/domain/settings/settings.server";
import { PAYMENT_METHODS } from "~/domain/shared/payment-methods";
import { clockText } from "~/domain/shared/time";
import { uploadPath } from "~/domain/uploads/upload";
import { found } from "../wire/failure";
import { clockShape, dayShape, idShape, moneyShape, riyals } from "./common";
import { type ItemPresenter, itemAddonShape, itemPresenter, itemShape, presentItemAddon } from "./item.server";
import { postalShape, presentPostal } from "./places";

export const STATUS_KEY =
  "0 pending, 5 accepted, 4 out for delivery, 1 delivered, 3 cancelled, 6 rejected, 2 refunded.";

const statusShape = z.literal(Object.values(STATUS)).meta({ type: "integer", description: STATUS_KEY });

const recipientShape = z.object({
  name: z.string(),
  phone: z.string(),
  anonymous: z.boolean().describe("Whether the buyer's name is kept from them."),
  address_link: z.url().nullable().describe("The page where they give their address, until they have."),
});

const transferShape = z.object({
  english_bank: z.string(),
  arabic_bank: z.string(),
  english_holder: z.string(),
  arabic_holder: z.string(),
  iban: z.string(),
  reference: z.string().describe("To write on the transfer."),
});

export const orderShape = z
  .object({
    id: idShape,
    status: statusShape,
    date: z.iso.datetime().describe("When it was placed."),
    can_cancel: z.boolean(),
    items: z.array(
      itemShape
        .extend({ order_item_addons: z.array(itemAddonShape.extend({ addons_id: idShape })) })
        .meta({ id: "OrderItem" }),
    ),
    subtotal: moneyShape,
    discount: moneyShape,
    delivery_fee: moneyShape,
    total_price: moneyShape,
    vat: moneyShape.describe("The riyals of `total_price` that are VAT."),
    coupon_code: z.string().nullable(),
    payment_method: z.enum([...PAYMENT_METHODS, "none"]).describe("`none` when there was nothing to pay."),
    payment_status: z.string().describe("`unpaid`, `paid` or `refunded`."),
    due: moneyShape.describe(
      "The riyals of `total_price` that are still to be paid. While there are any, the order is `unpaid`.",
    ),
    pay_by: z.iso.datetime().nullable().describe("When it lapses, while a payment is awaited."),
    payment_url: z
      .url()
      .nullable()
      .describe("Open it in a browser to pay by `card`, `tamara` or `tabby`, and again to retry."),
    refunded: moneyShape.describe("The riyals of `total_price` that have been given back."),
    bank_transfer: transferShape.nullable().describe("Where to pay, while a transfer is awaited."),
    delivery_type: z.enum(DELIVERY_TYPES),
    english_place: z.string().describe("The city, or the branch."),
    arabic_place: z.string(),
    delivery_date: dayShape,
    from: clockShape,
    to: clockShape,
    address: postalShape.nullable().describe("The customer's own. A gift's is never shown."),
    recipient: recipientShape.nullable(),
    substitution: z.enum(SUBSTITUTIONS),
    photo: z
      .url()
      .nullable()
      .describe("The finished arrangement, once the florist adds it. It needs the bearer token."),
    history: z.array(z.object({ status: statusShape, date: z.iso.datetime() })).describe("Oldest first."),
  })
  .meta({ id: "Order" });

type ShownOrder = z.input<typeof orderShape>;

/** Apps read orders from `Data`, and everything else from `data`. */
export const ONE_ORDER = z.object({ data: orderShape, Data: orderShape });

export async function respondWithOrder(
  origin: string,
  customerId: number,
  id: number,
): Promise<z.input<typeof ONE_ORDER>> {
  const [order] = await presentOrders(origin, [found(await findOrder(customerId, id))]);
  const data = found(order);
  return { data, Data: data };
}

export async function presentOrders(origin: string, orders: Order[]): Promise<ShownOrder[]> {
  const { bank } = await getSettings();
  const presentItem = await itemPresenter(
    origin,
    orders.flatMap(({ lines }) => lines),
  );
  return orders.map((order) => ({
    id: order.id,
    status: order.status,
    date: order.placedAt,
    can_cancel: customerMayCancel(order),
    ...presentGoods(order, presentItem),
    ...presentPayment(origin, order, bank),
    ...presentDelivery(origin, order),
    photo: order.photoId && `${origin}/api${uploadPath(order.photoId)}`,
    history: order.history.map(({ status, at }) => ({ status, date: at })),
  }));
}

function presentGoods(
  { lines, totals, couponCode }: Order,
  presentItem: ItemPresenter,
): Pick<ShownOrder, "items" | "subtotal" | "discount" | "delivery_fee" | "total_price" | "vat" | "coupon_code"> {
  return {
    items: lines.map((line) => ({
      ...presentItem(line),
      order_item_addons: line.addons.map((addon) => ({ ...presentItemAddon(addon), addons_id: addon.addonId })),
    })),
    subtotal: riyals(totals.subtotal),
    discount: riyals(totals.discount),
    delivery_fee: riyals(totals.deliveryFee),
    total_price: riyals(totals.total),
    vat: riyals(totals.vat),
    coupon_code: couponCode,
  };
}

function presentPayment(
  origin: string,
  order: Order,
  bank: BankAccount | null,
): Pick<ShownOrder, `payment_${"method" | "status" | "url"}` | "due" | "pay_by" | "refunded" | "bank_transfer"> {
  const { id, paymentMethod, payBy, refunded } = order;
  const payToken = order.payToken ?? order.linkToken;
  return {
    payment_method: paymentMethod === "terminal" ? "card" : paymentMethod,
    payment_status: amountDue(order) > 0 ? "unpaid" : order.paymentStatus,
    due: riyals(amountDue(order)),
    pay_by: payBy,
    payment_url: payToken && origin + payPath(payToken),
    refunded: riyals(refunded),
    bank_transfer: awaitsTransfer({ paymentMethod, payBy }) && bank ? presentTransfer(id, bank) : null,
  };
}

function presentTransfer(orderId: number, { bankName, holder, iban }: BankAccount): z.input<typeof transferShape> {
  return {
    english_bank: bankName.en,
    arabic_bank: bankName.ar,
    english_holder: holder.en,
    arabic_holder: holder.ar,
    iban,
    reference: transferReference(orderId),
  };
}

type DeliveryKey = `${"english" | "arabic"}_place` | `delivery_${"type" | "date"}` | "from" | "to";

function presentDelivery(
  origin: string,
  { deliveryType, place, window, address, gift, substitution }: Order,
): Pick<ShownOrder, DeliveryKey | "address" | "recipient" | "substitution"> {
  return {
    delivery_type: deliveryType,
    english_place: place.en,
    arabic_place: place.ar,
    delivery_date: window.day,
    from: clockText(window.starts),
    to: clockText(window.ends),
    address: address && deliveryType === "address" ? presentPostal(address) : null,
    recipient: gift ? presentRecipient(origin, gift) : null,
    substitution,
  };
}

function presentRecipient(origin: string, gift: Gift): z.input<typeof recipientShape> {
  const { name, phone, anonymous, token, addressDueAt } = gift;
  return { name, phone, anonymous, address_link: token && addressDueAt ? origin + recipientPath(token) : null };
}
