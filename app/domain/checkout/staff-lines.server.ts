import { db } from "~/.server/platform/db/database";
import { readBilingual } from "~/.server/platform/db/values";
import { findSellable } from "~/domain/catalog/products.server";
import type { Recipient } from "~/domain/orders/gifts/gift";
import { recordEvent } from "~/domain/orders/history.server";
import type { NewOrderLine } from "~/domain/orders/lines.server";
import type { OrderLine } from "~/domain/orders/order";
import type { Status } from "~/domain/orders/status";
import { visibleRows } from "~/domain/shared/curated.server";
import type { Halalas } from "~/domain/shared/money";
import type { Refusal, Result } from "~/domain/shared/result";
import { ok, refuse } from "~/domain/shared/result";
import { audit } from "~/domain/staff/audit.server";
import type { StaffMember } from "~/domain/staff/staff";
import { may } from "~/domain/staff/staff";
import type { OrderEdit, TypedLine } from "./staff-form";
import { lineField } from "./staff-form";

/** One of a staff form's lines, priced. */
export interface StaffLine extends NewOrderLine {
  index: number;
  /** Set when the order has it already. */
  lineId?: number;
}

const PLAIN = { productId: null, variantId: null, picture: null, stock: null, preparationMinutes: 0, addons: [] };

/** A line that the order has keeps its price, and a new one takes today's. Those that cannot be ordered are left out, with why. */
export async function priceLines(
  typed: TypedLine[],
  existing: OrderLine[] = [],
): Promise<{ lines: StaffLine[]; refusals: Refusal[] }> {
  const lines: StaffLine[] = [];
  const refusals: Refusal[] = [];
  for (const line of typed) {
    const { index, item, quantity = 1, message } = line;
    const own = existing.find(
      ({ id }) => item.kind === "line" && id === item.id && !lines.some(({ lineId }) => lineId === id),
    );
    const goods = own ? ok({ ...PLAIN, ...own, lineId: own.id }) : await goodsOf(line);
    if (goods.ok)
      lines.push({ ...goods.value, index, quantity, personalization: { ...own?.personalization, message } });
    else refusals.push({ ...goods, field: goods.field ?? lineField("quantity", index) });
  }
  if (typed.length === 0) refusals.push(refuse("linesRequired", { field: "find" }));
  return { lines, refusals };
}

async function goodsOf({
  item,
  index,
  name,
  price,
}: TypedLine): Promise<Result<Omit<NewOrderLine, "quantity" | "personalization">>> {
  if (item.kind === "custom") {
    if (name === undefined) return refuse("valueRequired", { field: lineField("name", index) });
    return price === undefined
      ? refuse("priceInvalid", { field: lineField("price", index) })
      : ok({ ...PLAIN, name: { en: name, ar: name }, price });
  }
  if (item.kind === "addon") {
    const addon = (await visibleRows("addons")).find(({ id }) => id === item.id);
    return addon
      ? ok({ ...PLAIN, name: readBilingual(addon, "name"), price: addon.price, picture: addon.picture })
      : refuse("productUnavailable");
  }
  const variant =
    item.kind === "variant"
      ? await db().selectFrom("variants").select("productId").where("id", "=", item.id).executeTakeFirst()
      : undefined;
  const sellable = variant && (await findSellable(variant.productId, item.id));
  return sellable?.ok ? ok({ ...sellable.value, addons: [] }) : refuse("productUnavailable");
}

/** A discount takes a permission, and cannot be more than the goods. */
export function discountRefusal(discount: Halalas, subtotal: Halalas, by: StaffMember): Refusal | undefined {
  if (!may(by, "discount")) return refuse("notPermitted", { field: "discount" });
  return discount > subtotal
    ? refuse("discountTooLarge", { field: "discount", details: { amount: subtotal } })
    : undefined;
}

export async function recordDiscount(
  order: { id: number; status: Status },
  amount: Halalas,
  by: StaffMember,
): Promise<void> {
  await recordEvent(order, "discount", by, { amount });
  await audit(by, "orders", { action: "discounted", orderId: order.id, amount });
}

/** A gift's recipient, or what is missing of them. */
export function recipientOf({
  recipientName: name,
  recipientPhone: phone,
  anonymous,
}: Pick<OrderEdit, "recipientName" | "recipientPhone" | "anonymous">): Result<Recipient> {
  if (name && phone) return ok({ name, phone, anonymous });
  const noPhone = refuse("recipientPhoneRequired", { field: "recipientPhone" });
  return name ? noPhone : refuse("recipientNameRequired", { field: "recipientName", also: phone ? [] : [noPhone] });
}
