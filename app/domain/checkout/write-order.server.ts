import { db } from "~/.server/platform/db/database";
import { bilingualColumns, flag, instant } from "~/.server/platform/db/values";
import type { Locale } from "~/i18n/locale";
import { type Cart, type CartLine, preparationOf, usableCoupon } from "../cart/cart";
import type { Totals } from "../cart/totals";
import type { Customer } from "../customers/customer";
import { type DatedSlot, orderDeadline } from "../delivery/schedule";
import { recordEvent } from "../orders/history.server";
import { paymentDeadline } from "../orders/payments/deadline";
import { STATUS } from "../orders/status";
import { isPersonalized, toChoice } from "../personalization/personalization";
import { personalizationColumns } from "../personalization/personalization.server";
import type { PaymentMethod } from "../shared/payment-methods";
import { newSecret } from "../shared/secrets.server";
import { keepForOrder } from "../uploads/uploads.server";
import type { CheckoutChoices } from "./choices";
import type { Destination } from "./destination.server";

interface AgreedOrder {
  cart: Cart;
  totals: Totals;
  destination: Destination;
  slot: DatedSlot;
  paymentMethod: PaymentMethod | "none";
}

/** Copies names, prices and the address into the order, so that no later edit of the shop alters it. */
export async function writeOrder(
  { customer, key, locale, choices }: { customer: Customer; key: string; locale: Locale; choices: CheckoutChoices },
  { cart, totals, destination, slot, paymentMethod }: AgreedOrder,
): Promise<number> {
  const coupon = usableCoupon(cart);
  const placedAt = instant();
  const { id: orderId } = await db()
    .insertInto("orders")
    .values({
      customerId: customer.id,
      checkoutKey: key,
      status: STATUS.pending,
      locale,
      buyerName: customer.name,
      buyerPhone: customer.phone,
      deliveryType: destination.deliveryType,
      cityId: destination.cityId,
      branchId: destination.branchId,
      ...bilingualColumns("place", destination.place),
      slotId: slot.slotId,
      day: slot.day,
      starts: slot.starts,
      ends: slot.ends,
      preparationMinutes: preparationOf(cart.lines),
      substitution: choices.substitution,
      company: choices.company && JSON.stringify(choices.company),
      paymentMethod,
      paymentStatus: "unpaid",
      payBy: paymentDeadline({ paymentMethod, placedAt }, slot, new Date(placedAt)),
      payToken: newSecret(),
      couponId: coupon?.id,
      couponCode: coupon?.code,
      ...totals,
      placedAt,
    })
    .returning("id")
    .executeTakeFirstOrThrow();

  for (const line of cart.lines) await writeLine(orderId, line);
  await writeDestination(orderId, destination, slot);
  await recordEvent({ id: orderId, status: STATUS.pending }, "status", "customer");
  return orderId;
}

async function writeLine(orderId: number, line: CartLine): Promise<void> {
  const { productId, variantId, name, picture, price, quantity, personalization } = line;
  const { cardDesign, cardPictureId, video } = personalization;
  const { id: lineId } = await db()
    .insertInto("orderLines")
    .values({
      orderId,
      productId,
      variantId,
      ...bilingualColumns("name", name),
      picture,
      price,
      quantity,
      tookStock: flag(line.stock !== null),
      ...personalizationColumns(toChoice(personalization)),
      ...(cardDesign && { ...bilingualColumns("card", cardDesign.name), cardImage: cardDesign.picture }),
      giftToken: isPersonalized(personalization) ? newSecret() : null,
    })
    .returning("id")
    .executeTakeFirstOrThrow();
  await keepForOrder([cardPictureId, video?.id]);

  for (const { name: addonName, ...addon } of line.addons) {
    await db()
      .insertInto("orderLineAddons")
      .values({ lineId, ...bilingualColumns("name", addonName), ...addon })
      .execute();
  }
}

async function writeDestination(orderId: number, { address, recipient }: Destination, slot: DatedSlot): Promise<void> {
  if (address)
    await db()
      .insertInto("orderAddresses")
      .values({ orderId, givenBy: "buyer", ...address })
      .execute();
  if (!recipient) return;
  await db()
    .insertInto("gifts")
    .values({
      orderId,
      recipientName: recipient.name,
      recipientPhone: recipient.phone,
      anonymous: flag(recipient.anonymous),
      linkState: "unsent",
      ...(!address && { token: newSecret(), addressDueAt: orderDeadline(slot) }),
    })
    .execute();
}
