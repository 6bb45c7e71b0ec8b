import type { Halalas } from "../money/halalas";
import type { Locale } from "../text/locale";
import { instantAt } from "../time/riyadh";
import type { Order } from "./order";
import { type Actor, type EventKind, isBeforeDispatch, OPEN_STATUSES, STATUS, type Status } from "./status";

/** An order as staff see it: with its buyer, any address that a recipient gave, and who did what. */
export interface StaffOrder extends Order {
  locale: Locale;
  /** Name and phone are gone once the account is deleted and the order closed. */
  buyer: { id: number; name: string | null; phone: string | null; hasAccount: boolean };
  events: { id: number; kind: EventKind; status: Status; actor: Actor; staffName: string | null; at: string }[];
}

/** What makes an order need someone's attention, the most pressing first. */
export const FLAGS = ["late", "noAddress", "new", "receipt", "cashDue", "refundDue"] as const;
export type Flag = (typeof FLAGS)[number];

export type FlaggedFacts = Pick<Order, "status" | "window" | "paymentMethod" | "paymentStatus" | "receiptId"> & {
  totals: { total: Halalas };
  gift?: { addressDueAt: string | null };
};

export function flagsOf(order: FlaggedFacts, now: Date): Flag[] {
  const { status, window, paymentStatus } = order;
  const isOpen = OPEN_STATUSES.includes(status);
  const isUnpaid = paymentStatus === "unpaid";
  const raised: Record<Flag, boolean> = {
    // An order should be accepted before its window starts, and handed over before it ends.
    late: isOpen && now >= instantAt(window.day, status === STATUS.pending ? window.starts : window.ends),
    noAddress: isBeforeDispatch(status) && Boolean(order.gift?.addressDueAt),
    new: status === STATUS.pending && (!isUnpaid || order.paymentMethod === "cash"),
    receipt: isOpen && isUnpaid && order.receiptId !== null,
    cashDue: status === STATUS.delivered && isUnpaid,
    refundDue: status !== STATUS.delivered && mayRefund(order),
  };
  return FLAGS.filter((flag) => raised[flag]);
}

export function mayRefund({
  status,
  paymentStatus,
  totals,
}: Pick<FlaggedFacts, "status" | "paymentStatus" | "totals">): boolean {
  return !OPEN_STATUSES.includes(status) && paymentStatus === "paid" && totals.total > 0;
}
