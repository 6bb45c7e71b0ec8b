import { editOrder, hashEditable, quoteEdit } from "~/domain/checkout/edit-order.server";
import { enterOrder } from "~/domain/checkout/enter-order.server";
import { quoteEntry } from "~/domain/checkout/quote-entry.server";
import { findStaffOrder } from "~/domain/orders/staff-orders.server";
import { inDays, must, uniquePhone, variantOf } from "./factories";

export const lineOf = async (productId, quantity = 1) => ({
  item: { kind: "variant", id: (await variantOf(productId)).id },
  quantity,
});

const numbered = (lines) => lines.map((line, index) => ({ index, ...line }));

/** A phone order for delivery, paid in cash at the door, as its form would be read. */
export const entryFor = (places, lines, values = {}) => ({
  ...{
    key: crypto.randomUUID(),
    source: "phone",
    phone: uniquePhone(),
    name: "Caller",
    locale: "en",
    handover: "address",
    method: "cash",
  },
  ...{
    cityId: places.cityId,
    branchId: places.branchId,
    description: "Green door",
    slot: { slotId: places.citySlotId, day: inDays(2) },
  },
  ...values,
  lines: numbered(lines),
});

export const tryEntry = async (entry, by) =>
  enterOrder({ ...entry, expectedTotal: (await quoteEntry(entry, by)).totals.total }, by);

export const enter = async (entry, by) => must(await tryEntry(entry, by));

/** Saves the edit page, after `change` has had its way with the order's lines. */
export async function edit(id, by, change = (lines) => lines, values = {}) {
  const order = await findStaffOrder(id);
  const lines = order.lines.map((line) => ({
    item: { kind: "line", id: line.id },
    quantity: line.quantity,
    message: line.personalization.message,
  }));
  const recipient = {
    recipientName: order.gift?.name,
    recipientPhone: order.gift?.phone,
    anonymous: order.gift?.anonymous,
  };
  const typed = { ...recipient, seen: hashEditable(order), lines: numbered(await change(lines)), ...values };
  return editOrder(id, { expectedTotal: (await quoteEdit(order, typed, by)).totals.total, ...typed }, by);
}

export const withQuantity =
  (quantity) =>
  ([first, ...others]) => [{ ...first, quantity }, ...others];
