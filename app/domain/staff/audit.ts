import type { Halalas } from "~/domain/shared/money";

export const AUDIT_AREAS = ["prices", "stock", "refunds", "orders", "settings", "staff"] as const;
export type AuditArea = (typeof AUDIT_AREAS)[number];

/** A form's field, as it was typed before and after. */
export interface FieldChange {
  field: string;
  from: string;
  to: string;
}

export interface AuditEntry {
  action:
    | "added"
    | "changed"
    | "deleted"
    | "counted"
    | "saleStarted"
    | "saleEnded"
    | "imported"
    | "refunded"
    | "discounted"
    | "overbooked"
    | "cashReceived";
  /** What it was done to, by name. */
  subject?: string;
  /** Its page in the back office. */
  path?: string;
  orderId?: number;
  amount?: Halalas;
  changes?: FieldChange[];
}

export interface LoggedEntry extends AuditEntry {
  id: number;
  at: string;
  /** Null for the command line. */
  staffName: string | null;
}
