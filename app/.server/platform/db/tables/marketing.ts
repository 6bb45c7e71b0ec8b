import type { Generated } from "kysely";
import type { BilingualColumns, Flag, Identified, Instant } from "./columns";

type HomeSectionColumn = "featured" | "occasions" | "topSelling" | "newest" | "freshPicks" | null;

export interface MarketingTables {
  /** Rows are only added. A customer's last one for a purpose is what holds. */
  consents: Identified & {
    customerId: number;
    purpose: "reminders" | "whatsapp";
    isGiven: Flag;
    /** The account's at the time. */
    phone: string;
    via: "profile" | "order" | "stopLink" | "reply" | "phoneProved";
    at: Instant;
  };

  reminders: Identified & {
    customerId: number;
    /** Opens its bouquets and its stop page, with no sign-in. */
    token: string;
    name: string;
    /** The recipient's. It fills in checkout, and is never written to. */
    phone: string | null;
    occasionId: number | null;
    cityId: number | null;
    calendar: "gregorian" | "hijri";
    month: number;
    date: number;
    locale: "en" | "ar";
    /** The next occasion that has not been dealt with. */
    nextDay: string;
    /** The last one that a message was queued for. */
    sentFor: string | null;
    isStopped: Generated<Flag>;
  };

  /** A deleted reminder's last message can still stop the others. */
  oldStopLinks: { token: string; customerId: number };

  /** An order has one once its buyer has been asked, or has begun unasked. */
  reviewLinks: { orderId: number; token: string };

  reviews: Identified & {
    productId: number;
    /** Both are null on a sample. */
    orderId: number | null;
    customerId: number | null;
    stars: number;
    author: string | null;
    text: string | null;
    picture: string | null;
    answer: string | null;
    /** It is hidden while it has one. */
    hiddenReason: string | null;
    isInInbox: Generated<Flag>;
    writtenAt: Instant;
  };

  dailyCounts: {
    day: string;
    name: "visits" | "carts" | "checkouts" | "emptySearches" | "remindersSent" | "remindersOpened";
    /** What was searched for. Otherwise empty. */
    label: string;
    count: number;
  };

  seasons: Identified &
    BilingualColumns<"title" | "text" | "action"> & {
      background: string;
      picture: string;
      occasionId: number | null;
      firstDay: string;
      lastDay: string;
      firstSection: HomeSectionColumn;
      secondSection: HomeSectionColumn;
      thirdSection: HomeSectionColumn;
    };
}
