import type { Identified, Json } from "./columns";

export interface InvoiceTables {
  /** A row, not a sequence: a sequence would leave a gap at every rollback. */
  invoiceCounters: { series: string; last: number };
  /** Credit notes and receipts too. A row is never changed or deleted. */
  invoices: Identified & { orderId: number; number: string; contents: Json };
}
