// What the shop needs of a payment gateway. Every amount here is in halalas.

/** An order, as far as a gateway may know it. */
export interface Bill {
  /** New for each attempt. */
  reference: string;
  orderId: number;
  description: string;
  locale: "en" | "ar";
  items: { code: string; name: string; quantity: number; total: number }[];
  discount: number;
  deliveryFee: number;
  total: number;
  buyer: {
    firstName: string;
    lastName: string;
    phone: string;
    city: string;
    address: string;
    /** These two are gone once the account is deleted. */
    email?: string;
    registeredOn?: string;
    deliveredOrders: number;
    /** Their last few orders before this one. */
    history: { placedAt: string; total: number; isDelivered: boolean; isCalledOff: boolean }[];
  };
  isOnPhone: boolean;
  expiresAt: string;
  returnUrl: string;
}

/** How a payment stands at the gateway. */
export type Report =
  | { status: "waiting" | "ended" }
  | {
      status: "paid";
      /** What the payer was charged, the first time. */
      amount: number;
      currency: string;
      /** All that came in, which is more than `amount` if they paid twice. */
      received: number;
      returned: number;
      /** False while the money is only promised. */
      isCaptured: boolean;
    };

export type PaidReport = Extract<Report, { status: "paid" }>;

export interface WebhookCall {
  body: unknown;
  headers: Headers;
  query: URLSearchParams;
}

/** Whatever calls the gateway throws a `GatewayError` when it gets no usable answer. */
export interface Gateway {
  baseUrl: string;
  limits: { min: number; max: number };
  /** It lends to the buyer in instalments, and takes none who has no email. */
  isInstalments?: boolean;
  /** Its keys move no real money. */
  isTest: boolean;
  /** Asks something that changes nothing, to prove the keys. */
  probe(): Promise<void>;
  /** Makes a hosted page. `expiresAt` is given where the page does not keep to the bill's own time. */
  open(bill: Bill): Promise<{ id: string; url: string; expiresAt?: string } | "turnedDown">;
  /** Safe to call at any time, from any number of processes. */
  report(id: string): Promise<Report>;
  /** Not safe to repeat: after a failure, get a new report first. */
  refund(id: string, amount: number, latest: PaidReport): Promise<void>;
  /** Stops a hosted page from taking money. */
  withdraw?(id: string): Promise<void>;
  capture?(id: string, amount: number): Promise<void>;
  isEligible?(buyer: { name: string; phone: string; email: string }, amount: number): Promise<boolean>;
  /** Undefined unless the call carries the gateway's secret. `id` is the payment that it speaks of. */
  readWebhook(call: WebhookCall): Promise<{ id?: string } | undefined>;
}
