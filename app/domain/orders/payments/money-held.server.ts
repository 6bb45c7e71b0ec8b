import type { Expression, ExpressionBuilder, SelectQueryBuilder, SqlBool } from "kysely";
import { db } from "~/.server/platform/db/database";
import type { Tables } from "~/.server/platform/db/tables";
import { CALL_OFFS, STATUS } from "../status";

/** `isOwedRefund` or `hasStrandedReceipt`, for a query: the order is off, and the shop may still have its money. */
export function mayHoldMoney(order: ExpressionBuilder<Tables, "orders">): Expression<SqlBool> {
  const isOff = order("status", "in", CALL_OFFS);
  return order.or([
    isOff.and("paymentStatus", "=", "paid").and("paid", ">", 0),
    isOff.and("paymentStatus", "=", "unpaid").and("receiptId", "is not", null),
  ]);
}

/** It has been handed over, and some of its total has not come. */
export function isDeliveredUnpaid(order: ExpressionBuilder<Tables, "orders">): Expression<SqlBool> {
  return order("status", "=", STATUS.delivered).and("paid", "<", order.ref("total"));
}

/** The refunds whose money has yet to go back. */
export const pendingRefunds = (): SelectQueryBuilder<Tables, "refunds", object> =>
  db().selectFrom("refunds").where("madeAt", "is", null);
