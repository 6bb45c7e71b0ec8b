import * as z from "zod/mini";
import type { MessageFields } from "~/domain/cart/schemas";
import { messageFields } from "~/domain/cart/schemas";
import { slotSchema } from "~/domain/delivery/schemas";
import { converted, email, optional } from "~/domain/shared/fields";
import { COMPANY_FIELDS, companyFields, companyIsWhole } from "~/domain/zatca/schemas";
import type { DestinationChoice } from "./choices";
import { confirmationSchema, destinationSchema, paymentSchema } from "./schemas";

/** The fields that decide what the rest of the page shows. Each is set by a button, which loads the page again. */
export const STEERING_FIELDS = [
  "deliveryType",
  "giftAddressId",
  "cityId",
  "addressId",
  "branchId",
  "day",
  "wantedDay",
  "remindedOf",
] as const;

/** All that the page remembers between loads. A card's message is kept on its line. */
export const KEPT_FIELDS = [
  ...STEERING_FIELDS,
  "recipientName",
  "recipientPhone",
  "anonymous",
  "slot",
  "paymentMethod",
  "email",
  "substitution",
  ...COMPANY_FIELDS,
] as const;

export type CheckoutValues = Partial<Record<(typeof KEPT_FIELDS)[number], string>>;

const rest = z
  .extend(z.extend(z.extend(paymentSchema, companyFields), slotSchema.shape), {
    ...confirmationSchema.shape,
    email: optional(email),
  })
  .check(companyIsWhole);

export type CheckoutForm = z.output<typeof rest> & { destination: DestinationChoice } & Partial<
    Record<`message-${number}`, string>
  >;

/** The whole page, as its last button sends it. */
export function checkoutSchema(lineIds: number[]): z.ZodMiniType<CheckoutForm, Record<string, unknown>> {
  const destination = converted(destinationSchema, (choice) => ({ destination: choice }));
  return z.intersection(z.intersection(destination, z.object(messageFields(lineIds))), rest);
}

/** Any other button keeps the page as it is typed, however unfinished. */
export const unfinishedSchema = (lineIds: number[]): z.ZodMiniObject<MessageFields> => z.object(messageFields(lineIds));
