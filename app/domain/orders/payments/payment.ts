import type { Halalas } from "~/domain/shared/money";
import type { GatewayMethod, OrderMethod } from "~/domain/shared/payment-methods";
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

/** Money that an order has received. */
export interface OrderPayment {
  id: number;
  method: OrderMethod;
  amount: Halalas;
  at: string;
}

export interface Refund {
  id: number;
  amount: Halalas;
  note: string | null;
  /** It returns what was paid above a total that has since been lowered. */
  isAdjustment: 0 | 1;
  /** The gateway payment that it goes back through. With none it is given back by hand. */
  paymentId: number | null;
  /** Null until the money has gone back. */
  madeAt: string | null;
}

/** What someone back from a gateway's page is told. */
export type Outcome = "paid" | "unpaid" | "returned" | "unknown";

export function totalOf(parts: { amount: Halalas }[]): Halalas {
  return parts.reduce((total, { amount }) => total + amount, 0);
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
export function isOwedRefund(order: Pick<Order, "status" | "paymentStatus" | "paid">): boolean {
  return isCalledOff(order.status) && order.paymentStatus === "paid" && order.paid > 0;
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

type Balance = Pick<Order, "status" | "paymentStatus" | "paid"> & ({ total: Halalas } | { totals: { total: Halalas } });

/** The total less what has been paid. Nothing is due on an order that was called off or refunded. */
export function amountDue(order: Balance): Halalas {
  const total = "total" in order ? order.total : order.totals.total;
  return isCalledOff(order.status) || order.paymentStatus === "refunded" ? 0 : total - order.paid;
}

/** What an order's payment link asks for now. */
export function linkAmountOf(order: Balance & { linkAmount: Halalas | null }): Halalas {
  return Math.min(order.linkAmount ?? 0, amountDue(order));
}

/** As people are told it: `paid` alone would be untrue of a deposit. */
export function paymentStage(order: Balance): Order["paymentStatus"] | "partPaid" {
  return order.paymentStatus === "paid" && amountDue(order) > 0 ? "partPaid" : order.paymentStatus;
}

/** What is taken in cash at the door. A recipient is never asked to pay. */
export function cashToCollect(order: Balance & Pick<Order, "deliveryType">): Halalas {
  return order.deliveryType === "gift" ? 0 : amountDue(order);
}

/** What was paid, less the refunds of it that are made or on their way. */
export function leftToRefund({
  paid,
  refunded,
  refunds,
}: Pick<Order, "paid" | "refunded"> & { refunds: Refund[] }): Halalas {
  return paid - refunded - totalOf(refunds.filter(({ madeAt, isAdjustment }) => madeAt === null && !isAdjustment));
}

/** The refunds that wait for staff to give the money back. */
export const owedByHand = <Row extends Refund>(refunds: Row[]): Row[] =>
  refunds.filter(({ madeAt, paymentId }) => madeAt === null && paymentId === null);

/** Opens a page with the amount and a button, so that a link preview starts nothing. */
export const payLinkPath = (payToken: string): string => `/pay/link/${payToken}`;
