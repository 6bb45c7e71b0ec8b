import type { ContactMessage } from "~/domain/contact/schemas";
import type { BuyerMessage, Channel, OwnerAlert, RecipientMessage, StaffOrderMessage } from "~/domain/messages/message";
import type { Order } from "~/domain/orders/order";
import type { Halalas } from "~/domain/shared/money";
import type { Day, DeliveryWindow } from "~/domain/shared/time";
import type { Bilingual, Locale } from "~/i18n/locale";

/** What a buyer is told with nothing but the order to go on. */
export type PlainNews = Exclude<BuyerMessage["kind"], "refunded" | "surplusReturned" | "paymentLink" | "proposal">;

/** All that a message may use. An `Order` is its buyer's view, so it holds no address that a recipient gave. */
export type Contents =
  | { kind: PlainNews; order: Order }
  | { kind: "paymentLink"; order: Order; amount: Halalas; path: string }
  | { kind: "proposal" | "reviewRequest"; order: Order; path: string }
  | { kind: "occasionReminder"; name: string; occasion?: Bilingual; day: Day; token: string }
  | { kind: "lowReview"; id: number; stars: number; product: Bilingual; text: string | null }
  | { kind: "refunded" | "surplusReturned"; order: Order; amount: Halalas }
  | { kind: RecipientMessage["kind"]; token: string; window: DeliveryWindow }
  | { kind: StaffOrderMessage["kind"]; order: Order }
  | { kind: "contactMessage"; contact: ContactMessage }
  | OwnerAlert
  | { kind: "resetCode"; code: string }
  | { kind: "signInCode"; code: string }
  | { kind: "resetLink"; token: string };

export interface Addressee {
  /** A mobile number or an email, as the channel needs. */
  to: string;
  locale: Locale;
}

/** A message that is ready to be composed. */
export interface OutgoingMessage extends Addressee {
  channel: Channel;
  contents: Contents;
}
