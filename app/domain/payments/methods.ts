import type { Settings } from "../settings/settings";

export const PAYMENT_METHODS = ["cash", "bank_transfer"] as const;
export type PaymentMethod = (typeof PAYMENT_METHODS)[number];

export type PaymentStatus = "unpaid" | "paid" | "refunded";

/** A method that the shop has not set up is not offered. */
export function offeredMethods({ bank }: Pick<Settings, "bank">): PaymentMethod[] {
  return PAYMENT_METHODS.filter((method) => method !== "bank_transfer" || bank !== null);
}

/** A recipient is never asked to pay, so gifts need some method other than cash. */
export function takesGifts(settings: Pick<Settings, "bank">): boolean {
  return offeredMethods(settings).some((method) => method !== "cash");
}
