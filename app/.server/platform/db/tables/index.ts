import type { CatalogTables } from "./catalog";
import type { CustomerTables } from "./customers";
import type { DeliveryTables } from "./delivery";
import type { GiftTables } from "./gifts";
import type { InvoiceTables } from "./invoices";
import type { MarketingTables } from "./marketing";
import type { MessageTables } from "./messages";
import type { OrderTables } from "./orders";
import type { PaymentTables } from "./payments";
import type { StaffTables } from "./staff";
import type { ZatcaTables } from "./zatca";

/** The schema after the last migration. Names are camelCase here and snake_case in the database. */
export type Tables = CatalogTables &
  CustomerTables &
  DeliveryTables &
  OrderTables &
  GiftTables &
  StaffTables &
  InvoiceTables &
  PaymentTables &
  MessageTables &
  MarketingTables &
  ZatcaTables;
