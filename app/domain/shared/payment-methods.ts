/** Paid on a gateway's own page: `card` at Moyasar, and `tamara` at Tamara. */
export const GATEWAY_METHODS = ["card", "tamara"] as const;
export type GatewayMethod = (typeof GATEWAY_METHODS)[number];

export const PAYMENT_METHODS = [...GATEWAY_METHODS, "cash", "bank_transfer"] as const;
export type PaymentMethod = (typeof PAYMENT_METHODS)[number];

export type PaymentStatus = "unpaid" | "paid" | "refunded";

export function isGatewayMethod(method: string): method is GatewayMethod {
  return GATEWAY_METHODS.some((name) => name === method);
}
