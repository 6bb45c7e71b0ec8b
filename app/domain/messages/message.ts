import type { Locale } from "~/i18n/locale";
import type { Halalas } from "../shared/money";

export const CHANNELS = ["sms", "email"] as const;
export type Channel = (typeof CHANNELS)[number];

/** `log` is the demo's, which prints a message instead of sending it. */
export type ChannelState = "on" | "log" | "off";

export type BuyerMessage =
  { kind: OrderUpdate | "refunded"; orderId: number } | { kind: "surplusReturned"; orderId: number; amount: Halalas };
export type RecipientMessage = { kind: "recipientLink" | "recipientReminder"; orderId: number };
export type StaffOrderMessage = { kind: "newOrder" | "addressOverdue" | "receiptSent"; orderId: number };
export type InboxNotice = { kind: "contactMessage"; contactId: number };
export type ResetMessage = { kind: "resetCode" | "resetLink"; resetId: number; locale: Locale };

/** Holds no address, no secret and nothing that a shopper wrote. It is composed when it is sent. */
export type Message = BuyerMessage | RecipientMessage | StaffOrderMessage | InboxNotice | ResetMessage;

/** Who a kind of message is for, and how it reaches them. Staff get theirs one each. */
export function routeOf({ kind }: Message): { channels: Channel[]; staff?: "everyone" | "owners" } {
  switch (kind) {
    case "newOrder":
    case "addressOverdue":
    case "receiptSent":
      return { channels: ["email"], staff: "everyone" };
    case "contactMessage":
      return { channels: ["email"], staff: "owners" };
    case "recipientLink":
    case "recipientReminder":
    case "resetCode":
      return { channels: ["sms"] };
    case "resetLink":
      return { channels: ["email"] };
    default:
      return { channels: ["sms", "email"] };
  }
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
