import type { Halalas } from "~/domain/shared/money";
import type { GatewayMethod } from "~/domain/shared/payment-methods";
import type { Order } from "../order";
import { isCalledOff } from "../status";

/**
 * `open`: its page may still take money. `closed`: it ended with none. `paid`: it paid for its order.
 * `stray`: its money came late, twice or in the wrong amount, and goes back.
 */
export type PaymentState = "open" | "closed" | "paid" | "stray";

/** One attempt to pay at a gateway, as staff see it. */
export interface Payment {
  id: number;
  method: GatewayMethod;
  gatewayId: string;
  state: PaymentState;
  startedAt: string;
  /** Money that paid for no order. */
  surplus: Halalas;
  isSurplusReturned: boolean;
  isSurplusUnseen: boolean;
  /** Work on it keeps failing. */
  isStuck: boolean;
  isRefundRefused: boolean;
  failure: string | null;
}

export interface Refund {
  id: number;
  amount: Halalas;
  note: string | null;
  /** Null while the gateway has yet to make it. */
  madeAt: string | null;
}

/** What someone back from a gateway's page is told. */
export type Outcome = "paid" | "unpaid" | "returned" | "unknown";

export function totalOf(refunds: Pick<Refund, "amount">[]): Halalas {
  return refunds.reduce((total, { amount }) => total + amount, 0);
}

/** While payment is awaited, unless the receipt of a transfer says that it has been made. */
export function buyerHasToPay({ payBy, receiptId }: Pick<Order, "payBy" | "receiptId">): boolean {
  return payBy !== null && receiptId === null;
}

export const mayChangeMethod: typeof buyerHasToPay = buyerHasToPay;

export function awaitsTransfer({ paymentMethod, payBy }: Pick<Order, "paymentMethod" | "payBy">): boolean {
  return paymentMethod === "bank_transfer" && payBy !== null;
}

/** It was called off after it was paid, and the money has not all gone back yet. */
export function isOwedRefund(order: Pick<Order, "status" | "paymentStatus"> & { totals: { total: Halalas } }): boolean {
  return isCalledOff(order.status) && order.paymentStatus === "paid" && order.totals.total > 0;
}

/** It was called off before anyone had checked its receipt, so the money may be in the bank. */
export function hasStrandedReceipt(order: Pick<Order, "status" | "paymentStatus" | "receiptId">): boolean {
  return isCalledOff(order.status) && order.paymentStatus === "unpaid" && order.receiptId !== null;
}

/** Leads to the gateway's page, with no sign-in. */
export const payPath = (payToken: string): string => `/pay/${payToken}`;
export const returnPath = (returnToken: string): string => `/pay/return/${returnToken}`;

/** Webhooks go by the name of the service that sends them. */
export const WEBHOOK_NAMES: Record<GatewayMethod, string> = { card: "moyasar", tamara: "tamara", tabby: "tabby" };
