import { randomInt, randomUUID } from "node:crypto";
import { db, transaction } from "~/.server/platform/db/database";
import { instant } from "~/.server/platform/db/values";
import { saveAddress } from "~/domain/addresses/addresses.server";
import { addToCart } from "~/domain/cart/write-line.server";
import { variantsOf } from "~/domain/catalog/variants.server";
import { createProduct } from "~/domain/catalog/write-product.server";
import { evaluateCheckout } from "~/domain/checkout/checkout.server";
import { placeOrder } from "~/domain/checkout/place-order.server";
import { mintResetCode } from "~/domain/customers/request-reset.server";
import { customerOfToken, startSession } from "~/domain/customers/tokens.server";
import { fingerprint, newSecret } from "~/domain/shared/secrets.server";
import { addDays, dayOf, weekdayOf } from "~/domain/shared/time";
import { issueStaffToken } from "~/domain/staff/sessions.server";
import { readBranchIds } from "~/domain/staff/staff";

export const HOUR = 60;

/** Unwraps a result that the test expects to succeed. */
export function must(result) {
  if (!result.ok) throw new Error(`Refused: ${result.code}`);
  return result.value;
}

export const insert = (table, values) =>
  transaction(() => db().insertInto(table).values(values).returningAll().executeTakeFirstOrThrow());

export const update = (table, id, values) =>
  transaction(() => db().updateTable(table).set(values).where("id", "=", id).execute());

export const rowsOf = (table) => db().selectFrom(table).selectAll().execute();
export const rowOf = (table, id) => db().selectFrom(table).selectAll().where("id", "=", id).executeTakeFirst();

export const uniquePhone = () => `+9665${randomInt(10_000_000, 99_999_999)}`;
export const uniqueEmail = () => `${randomUUID()}@example.com`;

/** A signed-in owner or florist. They have no password unless a hash is given. */
export async function makeStaff(role = "owner", values = {}) {
  const member = await insert("staff", {
    name: `Staff ${role}`,
    email: uniqueEmail(),
    passwordHash: "",
    role,
    ...values,
  });
  return { ...member, branchIds: readBranchIds(member.branchIds), token: await issueStaffToken(member.id) };
}

export const makeCategory = (values = {}) => insert("categories", { nameEn: "Bouquets", nameAr: "باقات", ...values });

/** A product with one variant, unless `variants` lists them. Returns its id. */
export async function makeProduct({
  sku = randomUUID(),
  price = 10_000,
  stock,
  salePrice,
  saleStarts,
  saleEnds,
  variants = [{}],
  ...values
} = {}) {
  const first = { sku, price, stock, salePrice, saleStarts, saleEnds };
  return createProduct({
    categoryId: values.categoryId ?? (await makeCategory()).id,
    occasionIds: [],
    name: { en: "Red roses", ar: "جوري أحمر" },
    description: { en: "", ar: "" },
    variants: variants.map((variant, index) => ({
      ...(index === 0 ? first : { sku: randomUUID(), price }),
      ...variant,
    })),
    ...values,
  });
}

export const SIZES = [
  { name: { en: "Small", ar: "صغيرة" } },
  { name: { en: "Large", ar: "كبيرة" }, price: 18_000, stock: 2 },
];

/** The row of a product's default variant. */
export const variantOf = async (productId) => (await variantsOf([productId]))[0];
export const updateVariant = async (productId, values) => update("variants", (await variantOf(productId)).id, values);
export const variantWithSku = (sku) =>
  db().selectFrom("variants").selectAll().where("sku", "=", sku).executeTakeFirst();

export const makeCoupon = (values = {}) =>
  insert("coupons", { code: randomUUID().slice(0, 8).toUpperCase(), kind: "fixed", value: 2000, ...values });

/** A signed-in customer. They have no password unless a hash is given. */
export async function makeCustomer(values = {}) {
  const row = { name: "Sara Ali", email: uniqueEmail(), phone: uniquePhone(), createdAt: new Date().toISOString() };
  const { id } = await insert("customers", { ...row, ...values });
  const { token } = await startSession(id);
  return { ...(await customerOfToken(token)), token };
}

export async function makeAddress(customer, cityId, values = {}) {
  const address = { cityId, phone: customer.phone, description: "Olaya Street, green door", isDefault: false };
  // Two addresses that are alike in everything would be saved as one.
  address.apartmentNumber = String(randomInt(1e9));
  return must(await saveAddress(customer.id, { ...address, ...values }));
}

/** A city and a branch, each with one daily slot from 6 to 9 pm that closes at 4. */
export async function makePlaces(slot = {}) {
  const city = await insert("cities", { nameEn: "Abha", nameAr: "أبها" });
  const branch = await insert("branches", {
    cityId: city.id,
    ...{ nameEn: "Abha centre", nameAr: "فرع أبها", addressEn: "1 Main Street", addressAr: "1 الشارع العام" },
    ...{ hoursEn: "9 to 9", hoursAr: "9 إلى 9", phone: "+966170000000", latitude: 18.2, longitude: 42.5 },
  });
  const times = { weekdays: "0123456", starts: 18 * HOUR, ends: 21 * HOUR, cutoff: 16 * HOUR, capacity: 40, ...slot };
  const citySlot = await insert("slots", { ...times, cityId: city.id });
  const branchSlot = await insert("slots", { ...times, branchId: branch.id });
  return { cityId: city.id, branchId: branch.id, citySlotId: citySlot.id, branchSlotId: branchSlot.id };
}

export const inDays = (count) => addDays(dayOf(new Date()), count);

export const pickupChoices = (places, day = inDays(2)) => ({
  destination: { deliveryType: "pickup", branchId: places.branchId },
  slot: { slotId: places.branchSlotId, day },
  paymentMethod: "cash",
});

export const deliveryChoices = async (customer, places, day = inDays(2)) => ({
  destination: { deliveryType: "address", addressId: await makeAddress(customer, places.cityId) },
  slot: { slotId: places.citySlotId, day },
  paymentMethod: "cash",
});

export async function fillCart(customer, productId, quantity = 1, extras = {}) {
  return must(await addToCart(customer.id, { productId, quantity, ...extras }));
}

/** The request that pressing the last button would send now. */
export async function reviewed(customer, choices) {
  const { totals } = await evaluateCheckout(customer.id, choices);
  return { customer, key: randomUUID(), choices, expectedTotal: totals.total, locale: "en" };
}

export async function makeOrder(customer, choices, productId?, extras = {}) {
  await fillCart(customer, productId ?? (await makeProduct()), 1, extras);
  return must(await placeOrder(await reviewed(customer, choices)));
}

/** Pickup from the sample shop's first branch, on one of many days so that tests do not fill a slot. */
export async function samplePickup(day = inDays(randomInt(3, 50))) {
  const slot = await db()
    .selectFrom("slots")
    .select("id")
    .where("branchId", "=", 1)
    .orderBy("starts", "desc")
    .executeTakeFirst();
  return pickupChoices({ branchId: 1, branchSlotId: slot.id }, day);
}

/** A product of the test's own, in the sample shop. It is the oldest, so that it stays off the first pages. */
export const makeSampleProduct = (values = {}) => makeProduct({ categoryId: 4, createdAt: new Date(0), ...values });

export const VAT_NUMBER = "300000000000003";

export const BANK = {
  bankName: { en: "Bank", ar: "بنك" },
  holder: { en: "Shop", ar: "متجر" },
  iban: "SA0000000000000000000000",
};

/** A gift whose recipient is to be asked for the address, paid by transfer. */
export const giftChoices = (places, gift = {}, day = inDays(2)) => ({
  destination: {
    deliveryType: "gift",
    recipientName: "Noura",
    recipientPhone: uniquePhone(),
    anonymous: false,
    cityId: places.cityId,
    ...gift,
  },
  slot: { slotId: places.citySlotId, day },
  paymentMethod: "bank_transfer",
});

/** The sample shop's first city, in its evening slot. */
export async function sampleGift(gift = {}) {
  const slot = await db()
    .selectFrom("slots")
    .select("id")
    .where("cityId", "=", 1)
    .orderBy("starts", "desc")
    .executeTakeFirst();
  // Not a Friday, which has fewer slots to move it to.
  const day = inDays(randomInt(10, 50));
  return giftChoices({ cityId: 1, citySlotId: slot.id }, gift, weekdayOf(day) === 5 ? addDays(day, 1) : day);
}

export async function makeAddon(categoryId, values = {}) {
  const { id: groupId } = await insert("addonGroups", { nameEn: "Balloons", nameAr: "بالونات" });
  await insert("categoryAddonGroups", { categoryId, groupId });
  return (await insert("addons", { groupId, nameEn: "Balloon", nameAr: "بالون", price: 1550, ...values })).id;
}

/** For browser tests, whose server keeps the real time. */
export const makeOverdue = (orderId) =>
  transaction(() =>
    db()
      .updateTable("gifts")
      .set({ addressDueAt: new Date(0).toISOString() })
      .where("orderId", "=", orderId)
      .execute(),
  );

/** A login code as if it had just been texted, with the ticket of its page. */
export async function makeLoginCode(phone) {
  const ticket = newSecret();
  const { id } = await insert("passwordResets", { phone, ticketHash: fingerprint(ticket), expiresAt: instant(10) });
  return { ticket, code: await mintResetCode(id) };
}
