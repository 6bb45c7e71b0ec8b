import type { Generated } from "kysely";
import type { Flag, Identified, Instant, Json, PostalAddressColumns } from "./columns";
import type { PaymentMethodColumn } from "./orders";

export interface CustomerTables {
  /** A deleted account keeps its row, emptied, because its orders remain. */
  customers: Identified & {
    name: string;
    email: string | null;
    phone: string | null;
    passwordHash: string | null;
    /** Set when the phone is proved: whoever had the account before may have put their own email on it. */
    isEmailDoubted: Generated<Flag>;
    /** A code that was sent to this phone has been used. */
    isPhoneProved: Generated<Flag>;
    dateOfBirth: string | null;
    gender: "male" | "female" | null;
    bio: string | null;
    avatar: string | null;
    preferredPayment: PaymentMethodColumn | null;
    createdAt: Instant;
    deletedAt: Instant | null;
  };
  tokens: { hash: string; customerId: number; purpose: "session" | "signInLink"; expiresAt: Instant };
  waitingActions: { hash: string; action: Json; expiresAt: Instant };
  /** Work that one request is doing or has done. `answer` is null until it is done. */
  claims: { key: string; answer: string | null; expiresAt: Instant };
  rateLimits: { key: string; count: number; resetsAt: Instant };
  addresses: Identified &
    PostalAddressColumns & {
      customerId: number;
      cityId: number;
      type: "Home" | "Office";
      districtId: number | null;
      recipientName: string | null;
      isDefault: Generated<Flag>;
    };
  favorites: Identified & { customerId: number; productId: number };
  contactMessages: Identified & {
    customerId: number | null;
    name: string;
    email: string;
    phone: string | null;
    message: string;
    locale: string;
    sentAt: Instant;
    answered: Generated<Flag>;
  };
}
