/** Paid on a gateway's own page: `card` at Moyasar, and each of the others at its namesake. */
export const GATEWAY_METHODS = ["card", "tamara", "tabby"] as const;
export type GatewayMethod = (typeof GATEWAY_METHODS)[number];

export const PAYMENT_METHODS = [...GATEWAY_METHODS, "cash", "bank_transfer"] as const;
export type PaymentMethod = (typeof PAYMENT_METHODS)[number];

export type PaymentStatus = "unpaid" | "paid" | "refunded";

export function isGatewayMethod(method: string): method is GatewayMethod {
  return GATEWAY_METHODS.some((name) => name === method);
}

/** A gateway that splits a total between these two, in halalas. */
export interface InstalmentOffer {
  method: GatewayMethod;
  min: number;
  max: number;
}

/** What Moyasar's page can offer beside cards, where the account has it. */
export const WALLETS = ["applePay", "stcPay"] as const;

/** Staff can also take a card on the shop's own terminal. */
export type OrderMethod = PaymentMethod | "terminal" | "none";

/** What staff can record as received. */
export const MANUAL_METHODS = ["cash", "terminal", "bank_transfer"] as const;
export type ManualMethod = (typeof MANUAL_METHODS)[number];
