import type { Day } from "~/domain/shared/time";
import type { Permission } from "~/domain/staff/staff";
import type { Locale } from "~/i18n/locale";
import type { Halalas } from "../shared/money";
import type { KindFor } from "./audiences";
import { kindsFor } from "./audiences";

export const CHANNELS = ["sms", "email"] as const;
export type Channel = (typeof CHANNELS)[number];

/** `log` is the demo's, which prints a message instead of sending it. */
export type ChannelState = "on" | "log" | "off";

export type BuyerMessage =
  | { kind: Exclude<KindFor<"buyer">, "surplusReturned">; orderId: number }
  | { kind: "surplusReturned"; orderId: number; amount: Halalas };
export type RecipientMessage = { kind: KindFor<"recipient"> | "recipientLink" | "recipientReminder"; orderId: number };
export type StaffOrderMessage = { kind: KindFor<"staff">; orderId: number };
export type InboxNotice = { kind: "contactMessage"; contactId: number } | { kind: "lowReview"; reviewId: number };

/** Nobody is waiting for these, so they leave only by day, by one channel, and never twice. */
export type Invitation =
  | { kind: "occasionReminder"; reminderId: number; day: Day; locale: Locale }
  | { kind: "reviewRequest"; orderId: number };
export type ZatcaAlert = "cannotSign" | "unauthorized" | "rejected" | "late" | "expiring";
export type OwnerAlert = { kind: "zatcaAlert"; alert: ZatcaAlert } | { kind: "codeCapReached" };
export type ResetMessage = { kind: "signInCode" | "resetCode" | "resetLink"; resetId: number; locale: Locale };

/** Holds no address, no secret and nothing that a shopper wrote. It is composed when it is sent. */
export type Message =
  BuyerMessage | RecipientMessage | StaffOrderMessage | InboxNotice | OwnerAlert | ResetMessage | Invitation;

/** Who a kind of message is for, and how it reaches them. Staff get theirs one each. */
export function routeOf(message: Message): { channels: Channel[]; staff?: Permission } {
  if (isStaffMessage(message)) return { channels: ["email"], staff: "orders" };
  if (isOwnerMessage(message)) return { channels: ["email"], staff: "manage" };
  if (isRecipientMessage(message) || message.kind === "resetCode" || message.kind === "signInCode")
    return { channels: ["sms"] };
  return { channels: message.kind === "resetLink" ? ["email"] : ["sms", "email"] };
}

export const isInvitation = ({ kind }: Pick<Message, "kind">): boolean =>
  kind === "occasionReminder" || kind === "reviewRequest";

export function isOwnerMessage<Some extends { kind: string }>(
  message: Some,
): message is Some & { kind: (InboxNotice | OwnerAlert)["kind"] } {
  return ["contactMessage", "lowReview", "zatcaAlert", "codeCapReached"].includes(message.kind);
}

export function isStaffMessage<Some extends { kind: string }>(
  message: Some,
): message is Some & { kind: StaffOrderMessage["kind"] } {
  return kindsFor("staff").includes(message.kind);
}

export function isRecipientMessage<Some extends { kind: string }>(
  message: Some,
): message is Some & { kind: RecipientMessage["kind"] } {
  return [...kindsFor("recipient"), "recipientLink", "recipientReminder"].includes(message.kind);
}

export type Failure = "refused" | "unreachable" | "capped" | "late";

export interface FailedMessage {
  id: number;
  kind: Message["kind"];
  orderId?: number;
  channel: Channel;
  to?: string;
  failure: Failure;
  /** The provider's own words. */
  detail: string | null;
  failedAt: string;
  /** When the shop will try again by itself, if it will. */
  dueAt: string | null;
  isExpired: boolean;
}

export const ORDER_UPDATES = [
  "placed",
  "awaitingTransfer",
  "transferReceived",
  "accepted",
  "onItsWay",
  "attemptFailed",
  "delivered",
  "collected",
  "cancelled",
  "declined",
  "lapsed",
  "rejected",
] as const;

export type OrderUpdate = (typeof ORDER_UPDATES)[number];
