import type { Generated } from "kysely";
import type { Flag, Identified, Instant, Json } from "./columns";

export interface MessageTables {
  /** One message to one reader by one channel. It is deleted once it has gone out. */
  outbox: Identified & {
    message: Json;
    channel: "sms" | "email";
    customerId: number | null;
    staffId: number | null;
    attempts: Generated<number>;
    /** The next try; null once the shop has given up. */
    dueAt: Instant | null;
    expiresAt: Instant;
    failure: "refused" | "unreachable" | "capped" | "late" | null;
    failureDetail: string | null;
    failedAt: Instant | null;
    /** It goes by SMS even to someone who chose WhatsApp. */
    skipsWhatsapp: Generated<Flag>;
  };

  /** What WhatsApp has accepted, in case it fails later. A failure that is heard of first makes a row with no message. */
  whatsappMessages: {
    messageId: string;
    message: Json | null;
    customerId: number | null;
    hasFailed: Generated<Flag>;
    expiresAt: Instant;
  };
  /** What each order's buyer was last told. */
  announcements: { orderId: number; news: string };
  /** Opened by a link, or by a ticket together with a code. A request that names no account has no customer. */
  passwordResets: Identified & {
    customerId: number | null;
    /** Only for a code that signs in, which may be for a number with no account yet. */
    phone: string | null;
    linkHash: string | null;
    ticketHash: string | null;
    codeHash: string | null;
    tries: Generated<number>;
    expiresAt: Instant;
  };
  googleAccounts: { sub: string; customerId: number; email: string };
}
