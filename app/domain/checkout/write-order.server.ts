import { db } from "~/.server/platform/db/database";
import { bilingualColumns, flag } from "~/.server/platform/db/values";
import type { Coupon } from "~/domain/coupons/coupon";
import type { NewOrderLine } from "~/domain/orders/lines.server";
import { writeLine } from "~/domain/orders/lines.server";
import type { Source } from "~/domain/orders/order";
import type { Author } from "~/domain/orders/status";
import type { OrderMethod } from "~/domain/shared/payment-methods";
import { dayOf, minuteOf } from "~/domain/shared/time";
import type { Locale } from "~/i18n/locale";
import { preparationOf } from "../cart/cart";
import type { Totals } from "../cart/totals";
import { type DatedSlot, orderDeadline } from "../delivery/schedule";
import { recordEvent } from "../orders/history.server";
import { STATUS } from "../orders/status";
import { newSecret } from "../shared/secrets.server";
import type { CheckoutChoices } from "./choices";
import type { Destination } from "./destination.server";

interface Placing {
  customer: { id: number; name: string | null; phone: string | null };
  key: string;
  locale: Locale;
  choices: Pick<CheckoutChoices, "substitution" | "company">;
  source?: Source;
  campaign?: string;
  by?: Author;
}

interface AgreedOrder {
  lines: NewOrderLine[];
  coupon?: Coupon;
  totals: Totals;
  destination: Destination;
  /** A counter sale has none, and is dated now. */
  slot?: DatedSlot;
  paymentMethod: OrderMethod;
  payBy: string | null;
}

/** Copies names, prices and the address into the order, so that no later edit of the shop alters it. */
export async function writeOrder(
  { customer, key, locale, choices, source, campaign, by = "customer" }: Placing,
  { lines, coupon, totals, destination, slot, paymentMethod, payBy }: AgreedOrder,
): Promise<number> {
  const now = new Date();
  const { day, starts, ends } = slot ?? { day: dayOf(now), starts: minuteOf(now), ends: minuteOf(now) };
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
      zoneId: destination.zoneId,
      fulfillingBranchId: destination.fulfillingBranchId,
      source,
      campaign,
      ...bilingualColumns("place", destination.place),
      slotId: slot?.slotId,
      surcharge: slot?.surcharge,
      day,
      starts,
      ends,
      preparationMinutes: preparationOf(lines),
      substitution: choices.substitution,
      company: choices.company && JSON.stringify(choices.company),
      paymentMethod,
      paymentStatus: "unpaid",
      payBy,
      payToken: newSecret(),
      couponId: coupon?.id,
      couponCode: coupon?.code,
      ...totals,
      placedAt: now.toISOString(),
    })
    .returning("id")
    .executeTakeFirstOrThrow();

  for (const line of lines) await writeLine(orderId, line);
  if (slot) await writeDestination(orderId, destination, slot);
  await recordEvent({ id: orderId, status: STATUS.pending }, "status", by);
  return orderId;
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
