import type { ContactMessage } from "../contact/schemas";
import type { Halalas } from "../money/halalas";
import type { Order } from "../orders/order";
import type { Locale } from "../text/locale";
import type { Channel, StaffOrderMessage } from "./message";
import type { OrderNews } from "./order-news";

/** All that a message may draw on. An `Order` is its buyer's view, so it holds no address that a recipient gave. */
export type Contents =
  | { kind: OrderNews; order: Order }
  | { kind: "refunded" | "surplusReturned"; order: Order; amount: Halalas }
  | { kind: "recipientLink" | "recipientReminder"; token: string }
  | { kind: StaffOrderMessage["kind"]; order: Order }
  | { kind: "contactMessage"; contact: ContactMessage }
  | { kind: "resetCode"; code: string }
  | { kind: "resetLink"; token: string };

export interface Reader {
  /** A mobile number or an email, as the channel needs. */
  to: string;
  locale: Locale;
}

/** A message that is ready to be worded. */
export interface Letter extends Reader {
  channel: Channel;
  contents: Contents;
}
