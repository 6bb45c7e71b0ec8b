import type { Halalas } from "~/domain/shared/money";
import type { OrderMethod } from "~/domain/shared/payment-methods";
import type { Bilingual } from "~/i18n/locale";
import type { DeliveryType } from "../delivery/places";
import type { PaymentStatus } from "../shared/payment-methods";
import type { Gift } from "./gifts/gift";

/** The numbers are public: they are in URLs and stored in orders. Listed in the order of an order's life. */
export const STATUS = {
  pending: 0,
  accepted: 5,
  outForDelivery: 4,
  delivered: 1,
  cancelled: 3,
  rejected: 6,
  refunded: 2,
} as const;

export type StatusName = keyof typeof STATUS;
export type Status = (typeof STATUS)[StatusName];

export const STATUS_NAMES = Object.keys(STATUS) as StatusName[];

/** The statuses in which the shop still has work to do. */
export const OPEN_STATUSES: Status[] = [STATUS.pending, STATUS.accepted, STATUS.outForDelivery];

/** The two steps that end an order before its goods are handed over. */
export const CALL_OFFS: Status[] = [STATUS.cancelled, STATUS.rejected];

export function statusName(status: Status): StatusName {
  return STATUS_NAMES.find((name) => STATUS[name] === status) ?? "pending";
}

/** The status whose number a text is. */
export function parseStatus(text: string | null | undefined): Status | undefined {
  return Object.values(STATUS).find((status) => String(status) === text);
}

/** Who changed an order's status. */
export type Actor = "customer" | "recipient" | "shop" | "deadline";

/** Who makes a change: an actor, or one of the shop's staff. */
export type Author = Actor | { id: number };

/** What an entry in an order's history records. Its buyer sees only the changes of status. */
export type EventKind =
  | "status"
  | "message"
  | "paid"
  | "refund"
  | "method"
  | "address"
  | "slot"
  | "photo"
  | "noTransfer"
  | "undone"
  | "declineAsked"
  | "declineSettled"
  | "edited"
  | "recipient"
  | "note"
  | "overbooked"
  | "discount"
  | "linkSent"
  | "branch"
  | "driver"
  | "proposal"
  | "proposalAnswered";

export const FAILURE_REASONS = ["nobodyHome", "unreachable", "wrongAddress", "refused", "other"] as const;

/** More about an entry, for staff alone. */
export interface EventDetails {
  /** What someone typed. It is erased with the buyer's account. */
  note?: string;
  amount?: Halalas;
  method?: OrderMethod;
  /** A branch's or a driver's. */
  name?: Bilingual;
  total?: { from: Halalas; to: Halalas };
  lines?: { name: Bilingual; from: number; to: number }[];
  reason?: (typeof FAILURE_REASONS)[number];
  answer?: "accepted" | "declined";
}

export interface OrderState {
  status: Status;
  deliveryType: DeliveryType;
  paymentMethod: string;
  paymentStatus: PaymentStatus;
}

type Guard = (order: OrderState) => boolean;

const always: Guard = () => true;
const paidOrCash: Guard = (order) => order.paymentStatus === "paid" || order.paymentMethod === "cash";
const pickedUp: Guard = (order) => order.deliveryType === "pickup";
const driven: Guard = (order) => !pickedUp(order);
const whollyRefunded: Guard = (order) => order.paymentStatus === "refunded";

const TRANSITIONS: Record<StatusName, Partial<Record<StatusName, Guard>>> = {
  pending: { accepted: paidOrCash, rejected: always, cancelled: always },
  accepted: { outForDelivery: driven, delivered: pickedUp, cancelled: always },
  // Back to accepted after a failed attempt.
  outForDelivery: { delivered: always, accepted: always },
  delivered: { refunded: whollyRefunded },
  cancelled: { refunded: whollyRefunded },
  rejected: { refunded: whollyRefunded },
  refunded: {},
};

export function canBecome(order: OrderState, next: Status): boolean {
  return TRANSITIONS[statusName(order.status)][statusName(next)]?.(order) ?? false;
}

/** Nothing came of it: it was cancelled or rejected, or all of its money has gone back. */
export function isCalledOff(status: Status): boolean {
  return status !== STATUS.delivered && !OPEN_STATUSES.includes(status);
}

export function isBeforeDispatch(status: Status): boolean {
  return status === STATUS.pending || status === STATUS.accepted;
}

/** While it is pending; or later, when it is a gift whose address never came. */
export function customerMayCancel({ status, gift }: { status: Status; gift?: Pick<Gift, "isOverdue"> }): boolean {
  return status === STATUS.pending || (isBeforeDispatch(status) && gift?.isOverdue === true);
}

/** What an open order has still to go through, when all goes well. */
export function stepsAhead({ status, deliveryType }: Pick<OrderState, "status" | "deliveryType">): Status[] {
  const path: Status[] = [...OPEN_STATUSES, STATUS.delivered].filter(
    (step) => step !== STATUS.outForDelivery || deliveryType !== "pickup",
  );
  return path.includes(status) ? path.slice(path.indexOf(status) + 1) : [];
}
