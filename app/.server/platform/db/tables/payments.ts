import type { Generated } from "kysely";
import type { Flag, Identified, Instant } from "./columns";

export interface PaymentTables {
  /** One hosted page at a gateway. A row is also the queue entry for any work on it. */
  payments: Identified & {
    orderId: number;
    method: "card" | "tamara" | "tabby";
    gatewayId: string;
    url: string;
    returnToken: string;
    state: "open" | "closed" | "paid" | "stray";
    startedAt: Instant;
    expiresAt: Instant;
    received: Generated<number>;
    /** The part of `received` that paid for no order. */
    surplus: Generated<number>;
    /** What the gateway has given back, of the surplus and of refunds together. */
    returned: Generated<number>;
    /** The part of `returned` that the owner paid back outside the gateway. */
    returnedByHand: Generated<number>;
    /** The gateway has refused a refund for good, so it is not asked again. `failure` says why. */
    isRefundRefused: Generated<Flag>;
    isSurplusUnseen: Generated<Flag>;
    /** When to ask the gateway next; null when nothing is left to do. */
    dueAt: Instant | null;
    claimedUntil: Instant | null;
    /** Since the last that succeeded. */
    tries: Generated<number>;
    failure: string | null;
  };
  /** Of an order's price, by any method. */
  refunds: Identified & {
    orderId: number;
    amount: number;
    note: string | null;
    staffId: number | null;
    /** Null until the money has gone back. */
    madeAt: Instant | null;
  };
}
