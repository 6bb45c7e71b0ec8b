import type { Generated } from "kysely";
import type { Flag, Identified, Instant } from "./columns";
import type { PaymentMethodColumn } from "./orders";

export interface PaymentTables {
  /** One hosted page at a gateway. A row is also the queue entry for any work on it. */
  payments: Identified & {
    orderId: number;
    method: "card" | "tamara" | "tabby";
    gatewayId: string;
    url: string;
    /** What its page asks for. */
    amount: number;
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
  /** Money that an order has received, by any method. */
  orderPayments: Identified & {
    orderId: number;
    method: PaymentMethodColumn | "terminal";
    amount: number;
    /** Its attempt at a gateway. */
    paymentId: number | null;
    staffId: number | null;
    /** The driver who has the cash, until it is handed in. */
    heldBy: number | null;
    at: Instant;
  };
  /** Of an order's price, by any method. */
  refunds: Identified & {
    orderId: number;
    amount: number;
    note: string | null;
    /** The gateway payment that it goes back through. With none it is given back by hand. */
    paymentId: number | null;
    /** It returns what was paid above a total that staff have since lowered. */
    isAdjustment: Generated<Flag>;
    staffId: number | null;
    /** Null until the money has gone back. */
    madeAt: Instant | null;
  };
}
