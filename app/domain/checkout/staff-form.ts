import * as z from "zod/mini";
import { zonedAddressSchema } from "~/domain/addresses/schemas";
import { cardMessage } from "~/domain/cart/schemas";
import { slotChoice } from "~/domain/delivery/schemas";
import { pastedPoint } from "~/domain/map/readers";
import { STAFF_SOURCES } from "~/domain/orders/order";
import {
  amount,
  checkbox,
  converted,
  id,
  line,
  mobile,
  oneOf,
  optional,
  paragraphs,
  phone,
  type Reader,
  wholeNumber,
} from "~/domain/shared/fields";
import { LIMITS } from "~/domain/shared/limits";
import { parseDay } from "~/domain/shared/parse-day";
import { MANUAL_METHODS } from "~/domain/shared/payment-methods";
import { companyFields } from "~/domain/zatca/schemas";
import { LOCALES } from "~/i18n/locale";
import { paymentSchema } from "./schemas";

// The two forms on which staff enter and change an order. Each is posted many times before it is whole, so the
// schemas require nothing, and the rules say what is missing.

/** A line that the order has already, a variant, an add-on, or a custom line with a name and price of its own. */
export interface Item {
  kind: "line" | "variant" | "addon" | "custom";
  id: number;
}

export const itemValue = ({ kind, id: itemId }: Item): string => `${kind}:${itemId}`;

const item: Reader<Item> = (input) => {
  const [, kind, digits] = /^(line|variant|addon|custom):(\d{1,9})$/.exec(input) ?? [];
  return kind ? { value: { kind: kind as Item["kind"], id: Number(digits) } } : { problem: "invalidChoice" };
};

const lineSchema = {
  item: optional(item),
  quantity: optional(wholeNumber(0, LIMITS.staffQuantity, "countInvalid")),
  name: optional(line(120)),
  price: optional(amount),
  message: optional(cardMessage),
};

export type TypedLine = z.output<z.ZodMiniObject<typeof lineSchema>> & { index: number; item: Item };

export const lineField = (part: keyof typeof lineSchema, index: number): string => `${part}-${index}`;

/** The lines that a form holds, by the numbers in their fields' names. */
export function lineIndexes(values: Record<string, unknown>): number[] {
  return Object.keys(values)
    .flatMap((name) => /^item-(\d{1,10})$/.exec(name)?.[1] ?? [])
    .map(Number)
    .slice(0, LIMITS.cartLines);
}

function withLines<Shape extends z.core.$ZodShape>(
  shape: Shape,
  indexes: number[],
): z.ZodMiniType<z.output<z.ZodMiniObject<Shape>> & { lines: TypedLine[] }> {
  const parts = Object.keys(lineSchema) as (keyof typeof lineSchema)[];
  const lineFields = indexes.flatMap((index) => parts.map((part) => [lineField(part, index), lineSchema[part]]));
  return converted(z.object({ ...shape, ...Object.fromEntries(lineFields) }), (values: Record<string, unknown>) => {
    const lines = indexes.map(
      (index) =>
        ({ index, ...Object.fromEntries(parts.map((part) => [part, values[lineField(part, index)]])) }) as TypedLine,
    );
    return { ...values, lines: lines.filter((typed) => typed.item && typed.quantity !== 0) };
  }) as never;
}

const common = {
  recipientName: optional(line(100)),
  recipientPhone: optional(mobile),
  anonymous: checkbox,
  discount: optional(amount),
  /** What the page showed. Nothing is saved at any other total. */
  expectedTotal: optional(wholeNumber(0, Number.MAX_SAFE_INTEGER, "checkoutChanged")),
};

export const HANDOVERS = ["address", "gift", "pickup", "counter"] as const;

const entry = {
  ...common,
  ...companyFields,
  key: optional(line(64)),
  source: optional(oneOf(STAFF_SOURCES)),
  phone: optional(phone),
  name: optional(line(100)),
  locale: optional(oneOf(LOCALES)),
  handover: optional(oneOf(HANDOVERS)),
  branchId: optional(id),
  cityId: optional(id),
  /** One of the customer's saved addresses, in place of the next three. */
  addressId: optional(id),
  districtId: zonedAddressSchema.shape.districtId,
  location: optional(pastedPoint),
  description: optional(paragraphs(500)),
  day: optional(parseDay),
  slot: optional(slotChoice),
  overbook: checkbox,
  substitution: paymentSchema.shape.substitution,
  method: optional(oneOf([...MANUAL_METHODS, "link"])),
  isPaid: checkbox,
  deposit: optional(amount),
  note: optional(paragraphs(500)),
};

const edit = { ...common, /** Stands for the order as the page first showed it. */ seen: optional(line(64)) };

export type OrderEntry = z.output<z.ZodMiniObject<typeof entry>> & { lines: TypedLine[] };
export type OrderEdit = z.output<z.ZodMiniObject<typeof edit>> & { lines: TypedLine[] };

export const entrySchema = (indexes: number[]): z.ZodMiniType<OrderEntry> => withLines(entry, indexes);
export const editSchema = (indexes: number[]): z.ZodMiniType<OrderEdit> => withLines(edit, indexes);
