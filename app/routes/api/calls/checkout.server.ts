import { z } from "zod";
import { localeOf } from "~/.server/web/i18n";
import type { NewCartLine } from "~/domain/cart/cart";
import type { CheckoutChoices } from "~/domain/checkout/choices";
import { orderAtOnce } from "~/domain/checkout/order-at-once.server";
import type { Session } from "~/domain/customers/profile.server";
import { orderIdOfCheckout } from "~/domain/orders/orders.server";
import { fingerprint, newSecret } from "~/domain/shared/secrets.server";
import { ONE_ORDER, respondWithOrder } from "../shapes/order.server";
import { type Incoming, privateCall } from "../wire/endpoint";
import { accepted, Refused, raise } from "../wire/failure";
import { list, productId, requiredId, text } from "../wire/fields";
import {
  addonFields,
  chosenAddons,
  itemFields,
  itemFiles,
  itemNames,
  receivePersonalization,
  uploadedVideo,
} from "./item-fields.server";
import { handoverOf, namesHandover, ORDER_NAMES, type OrderFields, orderFields } from "./order-fields";

const item = z
  .object({
    product_id: productId,
    ...itemFields.shape,
    upload_video: uploadedVideo,
    addons: list(
      z.object({ addons_id: requiredId("An add-on from `/addons/category/{id}`."), ...addonFields }),
      "In a form: `items[0][addons][0][addons_id]`.",
    ).optional(),
  })
  .meta({ id: "NewOrderItem", description: "An item with no `quantity` is one." });

type Item = z.output<typeof item>;

const items = list(item, "Ordered in place of the cart, which is left alone. In a form: `items[0][product_id]`.");

const PLACING = {
  method: "POST",
  headers: z.object({
    "Idempotency-Key": text(z.string().optional(), "A repeat with the same key returns the order that it first made."),
  }),
  names: { ...ORDER_NAMES, ...itemNames("upload_video") },
  answer: ONE_ORDER,
  message: "orderPlaced",
  refusals: [409, 429],
} as const;

const ITEM_FILES = itemFiles("upload_video", (name) => `items[][${name}]`);

async function place(
  { args, origin, customer, body }: Incoming<unknown, unknown, OrderFields & { items?: Item[] }> & Session,
  handover: CheckoutChoices,
): Promise<z.input<typeof ONE_ORDER>> {
  // Hashed, so that a key of any length fits and none can pass for a page's.
  const key = fingerprint(args.request.headers.get("Idempotency-Key") || newSecret());
  // The order's transaction would also know a repeat, but only after its files had been stored again.
  const repeated = await orderIdOfCheckout(customer.id, key);
  if (repeated !== undefined) return respondWithOrder(origin, customer.id, repeated);

  const placed = await orderAtOnce({
    customer,
    key,
    choices: { ...handover, paymentMethod: body.payment_method, substitution: body.substitution },
    items: body.items && (await receiveItems(customer.id, body.items)),
    couponCode: body.coupon_code,
    expectedTotal: body.expected_total,
    locale: localeOf(args),
    source: "app",
  });
  return respondWithOrder(origin, customer.id, accepted(placed));
}

async function receiveItems(customerId: number, sent: Item[]): Promise<NewCartLine[]> {
  // Taking an empty list for none would order a cart that the app did not mean to.
  if (sent.length === 0) raise("itemsRequired", "items");
  const lines: NewCartLine[] = [];
  for (const [index, entry] of sent.entries()) {
    const received = await receivePersonalization(customerId, entry, entry.upload_video);
    if (!received.ok) throw new Refused({ ...received, field: `items.${index}.${received.field}` });
    lines.push({
      productId: entry.product_id,
      variantId: entry.variant_id,
      quantity: entry.quantity ?? 1,
      personalization: received.value,
      addons: chosenAddons(entry.addons?.map(({ addons_id: addonId, quantity }) => ({ addonId, quantity }))),
    });
  }
  return lines;
}

export const checkoutCalls = {
  orderCart: privateCall({
    ...PLACING,
    path: "/cart/move-to-order",
    summary: "Order the cart, and empty it",
    body: orderFields,
    handle: (call) => place(call, handoverOf(call.body)),
  }),

  submitOrder: privateCall({
    ...PLACING,
    path: "/submit-order-new",
    summary: "Order the items given, or else the cart",
    body: orderFields.extend({ items: items.optional() }),
    files: ITEM_FILES,
    handle: (call) => place(call, handoverOf(call.body)),
  }),

  orderItems: privateCall({
    ...PLACING,
    path: "/orders",
    summary: "Order the items given",
    description: "With no word of where or when, it is a cash pickup at the first branch in its next open slot.",
    body: orderFields.extend({ items }),
    files: ITEM_FILES,
    handle: (call) => place(call, namesHandover(call.body) ? handoverOf(call.body) : {}),
  }),
};
