import type { Expression, ExpressionBuilder, SqlBool } from "kysely";
import type { Tables } from "~/.server/platform/db/tables";
import { CALL_OFFS } from "../status";

/** `isOwedRefund` or `hasStrandedReceipt`, for a query: the order is off, and the shop may still have its money. */
export function mayHoldMoney(order: ExpressionBuilder<Tables, "orders">): Expression<SqlBool> {
  const isOff = order("status", "in", CALL_OFFS);
  return order.or([
    isOff.and("paymentStatus", "=", "paid").and("total", ">", 0),
    isOff.and("paymentStatus", "=", "unpaid").and("receiptId", "is not", null),
  ]);
}
