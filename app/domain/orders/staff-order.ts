import { totalOf } from "~/domain/orders/payments/payment";
import { isGatewayMethod } from "~/domain/shared/payment-methods";
import type { Locale } from "~/i18n/locale";
import type { Halalas } from "../shared/money";
import { instantAt } from "../shared/time";
import type { Gift } from "./gifts/gift";
import type { Order, Proposal, Source } from "./order";
import type { OrderPayment } from "./payments/payment";
import {
  amountDue,
  isOwedRefund,
  leftToRefund,
  owedByHand,
  type Payment,
  paymentStage,
  type Refund,
} from "./payments/payment";
import type { EventDetails } from "./status";
import {
  type Actor,
  type EventKind,
  isBeforeDispatch,
  isCalledOff,
  OPEN_STATUSES,
  STATUS,
  type Status,
} from "./status";

/** An order as staff see it: with its buyer, any address that a recipient gave, and who did what. */
export interface StaffOrder extends Order {
  locale: Locale;
  /** Name and phone are gone once the account is deleted, and the order closed and settled. */
  buyer: { id: number; name: string | null; phone: string | null; hasAccount: boolean };
  events: {
    id: number;
    kind: EventKind;
    status: Status;
    actor: Actor;
    staffName: string | null;
    at: string;
    details: EventDetails;
  }[];
  source: Source;
  cityId: number;
  fulfillingBranchId: number | null;
  zoneId: number | null;
  surcharge: Halalas;
  driver?: { id: number; name: string };
  /** The driver's photo. */
  proofId: string | null;
  received: OrderPayment[];
  payments: Payment[];
  refunds: Refund[];
  /** Its time or address has changed since it was printed. */
  isPrintOutdated: boolean;
}

/** What makes an order need someone's attention, the most pressing first. */
export const FLAGS = [
  "late",
  "undelivered",
  "moneyGone",
  "declineAsked",
  "proposalDeclined",
  "noAddress",
  "reprint",
  "paymentStuck",
  "new",
  "receipt",
  "proposalSent",
  "balanceDue",
  "cashDue",
  "refundDue",
  "strayMoney",
] as const;
export type Flag = (typeof FLAGS)[number];

/** After a failed stop, any of these shows that staff have dealt with it. */
export const DELIVERY_STEPS: EventKind[] = ["status", "slot", "address", "driver"];

export type FlaggedFacts = Pick<
  Order,
  "status" | "window" | "paymentMethod" | "paymentStatus" | "receiptId" | "paid" | "refunded"
> & {
  /** Its last one among `DELIVERY_STEPS` is enough. */
  events: { kind: EventKind; details: EventDetails }[];
  refunds: Refund[];
  proposal?: Pick<Proposal, "answer">;
  totals: { total: Halalas };
  gift?: Pick<Gift, "addressDueAt" | "declineAskedAt">;
  isPrintOutdated: boolean;
  payments: Pick<Payment, "isStuck" | "isSurplusUnseen">[];
};

export function flagsOf(order: FlaggedFacts, now: Date): Flag[] {
  const { status, window, paymentStatus } = order;
  const isOpen = OPEN_STATUSES.includes(status);
  const isUnpaid = paymentStatus === "unpaid";
  const raised: Record<Flag, boolean> = {
    // An order should be accepted before its window starts, and handed over before it ends.
    late: isOpen && now >= instantAt(window.day, status === STATUS.pending ? window.starts : window.ends),
    undelivered:
      status === STATUS.accepted &&
      order.events.filter(({ kind }) => DELIVERY_STEPS.includes(kind)).pop()?.details.reason !== undefined,
    noAddress: isBeforeDispatch(status) && Boolean(order.gift?.addressDueAt),
    moneyGone: isOpen && paymentStatus === "refunded",
    declineAsked: isOpen && Boolean(order.gift?.declineAskedAt),
    reprint: isOpen && order.isPrintOutdated,
    paymentStuck: order.payments.some(({ isStuck }) => isStuck),
    new: status === STATUS.pending && (!isUnpaid || order.paymentMethod === "cash"),
    receipt: isUnpaid && order.receiptId !== null,
    proposalSent: isBeforeDispatch(status) && order.proposal?.answer === null,
    proposalDeclined: isBeforeDispatch(status) && order.proposal?.answer === "declined",
    balanceDue: isOpen && paymentStage(order) === "partPaid",
    cashDue: status === STATUS.delivered && amountDue(order) > 0,
    // A gateway's refund needs nobody, unless it is stuck.
    refundDue: (isOwedRefund(order) && leftToRefund(order) > 0) || owedByHand(order.refunds).length > 0,
    strayMoney: order.payments.some(({ isSurplusUnseen }) => isSurplusUnseen),
  };
  return FLAGS.filter((flag) => raised[flag]);
}

/** A transfer can still arrive after its order was called off, and must then be refunded. Cash cannot. */
export function mayMarkPaid({
  status,
  paymentMethod,
  paymentStatus,
}: Pick<Order, "status" | "paymentMethod" | "paymentStatus">): boolean {
  return (
    paymentStatus === "unpaid" &&
    (paymentMethod === "bank_transfer" || (paymentMethod === "cash" && !isCalledOff(status)))
  );
}

/** Its buyer changed how to pay, and may have made a transfer first. */
export function mayRecordTransfer({
  paymentMethod,
  paymentStatus,
  events,
}: Pick<StaffOrder, "paymentMethod" | "paymentStatus"> & { events: { kind: EventKind }[] }): boolean {
  return (
    paymentStatus === "unpaid" && paymentMethod !== "bank_transfer" && events.some(({ kind }) => kind === "method")
  );
}

export const mayPropose = ({ status, substitution }: Pick<Order, "status" | "substitution">): boolean =>
  substitution === "ask" && isBeforeDispatch(status);

export function heldByGateways({ received, refunds }: Pick<StaffOrder, "received" | "refunds">): Halalas {
  return (
    totalOf(received.filter(({ method }) => isGatewayMethod(method))) -
    totalOf(refunds.filter(({ paymentId }) => paymentId !== null))
  );
}
