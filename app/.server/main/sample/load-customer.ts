import { db } from "~/.server/platform/db/database";
import { instant } from "~/.server/platform/db/values";
import { saveAddress } from "~/domain/addresses/addresses.server";
import { addToCart } from "~/domain/cart/write-line.server";
import { newestIn } from "~/domain/catalog/listings.server";
import { evaluateCheckout } from "~/domain/checkout/checkout.server";
import type { CheckoutChoices } from "~/domain/checkout/choices";
import { placeOrder } from "~/domain/checkout/place-order.server";
import { listCardDesigns } from "~/domain/content/showcase.server";
import type { Customer } from "~/domain/customers/customer";
import { listCities } from "~/domain/delivery/places.server";
import { firstOpenSlot } from "~/domain/delivery/schedule";
import { loadSchedule, releaseSlot } from "~/domain/delivery/schedule.server";
import { setFavorite } from "~/domain/favorites/favorites.server";
import { changeStatus } from "~/domain/orders/change-status.server";
import { markPaid } from "~/domain/orders/payments/mark-paid.server";
import { recordRefund } from "~/domain/orders/payments/refunds.server";
import { OPEN_STATUSES, STATUS, type StatusName } from "~/domain/orders/status";
import { newSecret } from "~/domain/shared/secrets.server";
import { addDays, dayOf, instantAt, MINUTES_PER_DAY } from "~/domain/shared/time";
import { must } from "./must";

/** Has no password; `demoLinks` is the only way in. The number is outside every range in use. */
export const SAMPLE_CUSTOMER = {
  name: "Sample Shopper",
  email: "shopper@baqah.example",
  phone: "+966520000000",
  dateOfBirth: "1994-05-12",
  gender: "female",
  bio: null,
  avatar: null,
  preferredPayment: null,
} as const;

/** One order for each status, oldest first: what happened to it after it was placed. */
const HISTORIES: StatusName[][] = [
  ["accepted", "outForDelivery", "delivered", "refunded"],
  ["rejected"],
  ["cancelled"],
  ["accepted", "outForDelivery", "delivered"],
  ["accepted", "outForDelivery"],
  ["accepted"],
  [],
];

/** The orders are placed and moved by the shop's own rules, so their stock, slots and histories add up. */
export async function loadSampleCustomer(): Promise<void> {
  const { id } = await db()
    .insertInto("customers")
    .values({ ...SAMPLE_CUSTOMER, isPhoneProved: 1, createdAt: instant() })
    .returning("id")
    .executeTakeFirstOrThrow();
  const customer: Customer = { ...SAMPLE_CUSTOMER, id };
  const cityId = (await listCities())[0]?.id ?? 0;
  const addressId = must(
    await saveAddress(id, {
      cityId,
      phone: customer.phone,
      description: "حي النخيل، شارع المثال، الفيلا ذات الباب الأخضر",
      buildingNumber: "2929",
      shortCode: "RRRD2929",
      latitude: 24.7136,
      longitude: 46.6753,
      isDefault: true,
    }),
  );

  const products = await newestIn({ kind: "topSelling" }, HISTORIES.length + 3);
  for (const [index, product] of products.entries()) {
    const history = HISTORIES[index];
    if (!history) {
      must(await setFavorite(id, product.id, true));
      continue;
    }
    must(await addToCart(id, { productId: product.id, quantity: 1 }));
    const slot = firstOpenSlot(await loadSchedule({ cityId }), product.preparationMinutes);
    const orderId = await order(customer, {
      destination: { deliveryType: "address", addressId },
      slot,
      paymentMethod: "cash",
    });
    await liveThrough(orderId, history, (HISTORIES.length - index) * 6);
  }
  await sendSampleGift(customer, cityId);
}

/** A paid gift, some days off, whose recipient has still to give an address. */
async function sendSampleGift(customer: Customer, cityId: number): Promise<void> {
  const bouquet = await db()
    .selectFrom("variants")
    .select("productId as id")
    .where("sku", "=", "BQ-04")
    .executeTakeFirstOrThrow();
  const [design] = await listCardDesigns();
  const personalization = {
    cardDesignId: design?.id,
    message: "ألف مبروك التخرّج!\nتعبتِ ونلتِ، وعقبال الماجستير",
    link: "https://album.example/graduation",
  };
  must(await addToCart(customer.id, { productId: bouquet.id, quantity: 1, personalization }));
  const orderId = await order(customer, {
    destination: {
      deliveryType: "gift",
      recipientName: "Sample Recipient",
      recipientPhone: "+966520000001",
      anonymous: false,
      cityId,
    },
    slot: firstOpenSlot(await loadSchedule({ cityId }), 5 * MINUTES_PER_DAY),
    paymentMethod: "bank_transfer",
  });
  must(await markPaid(orderId));
}

async function order(customer: Customer, choices: CheckoutChoices): Promise<number> {
  const { totals } = await evaluateCheckout(customer.id, choices);
  return must(await placeOrder({ customer, key: newSecret(), choices, expectedTotal: totals.total, locale: "ar" }));
}

async function liveThrough(orderId: number, history: StatusName[], daysAgo: number): Promise<void> {
  for (const name of history) {
    if (name === "delivered") must(await markPaid(orderId));
    const by = name === "cancelled" ? "customer" : "shop";
    must(await (name === "refunded" ? recordRefund(orderId, by) : changeStatus(orderId, STATUS[name], by)));
  }
  if (!OPEN_STATUSES.includes(STATUS[history.at(-1) ?? "pending"])) await moveIntoPast(orderId, daysAgo);
}

/** Dates a finished order some days back, with its place in the slot, and spaces its events around its window. */
async function moveIntoPast(orderId: number, daysAgo: number): Promise<void> {
  const was = await db().selectFrom("orders").selectAll().where("id", "=", orderId).executeTakeFirstOrThrow();
  const day = addDays(dayOf(new Date()), -daysAgo);
  if (was.releasedAt === null && was.slotId !== null) {
    await releaseSlot(was);
    await db().insertInto("slotDays").values({ slotId: was.slotId, day, booked: 1 }).execute();
  }

  const minutesFromWindow = [-MINUTES_PER_DAY, 25 - MINUTES_PER_DAY, 10, 55, MINUTES_PER_DAY];
  const at = (step: number): string => instantAt(day, was.starts + (minutesFromWindow[step] ?? 0)).toISOString();
  await db()
    .updateTable("orders")
    .set({ day, placedAt: at(0) })
    .where("id", "=", orderId)
    .execute();
  const events = await db()
    .selectFrom("orderEvents")
    .selectAll()
    .where("orderId", "=", orderId)
    .orderBy("id")
    .execute();
  let step = 0;
  for (const { id, kind } of events) {
    await db()
      .updateTable("orderEvents")
      .set({ at: at(step) })
      .where("id", "=", id)
      .execute();
    if (kind === "status") step++;
  }
}
