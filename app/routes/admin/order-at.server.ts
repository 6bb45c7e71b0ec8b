import type { RouteArgs } from "~/.server/web/connection";
import { fail, found, idParam } from "~/.server/web/respond";
import { currentStaff } from "~/.server/web/staff-session";
import type { StaffOrder } from "~/domain/orders/staff-order";
import { findStaffOrder } from "~/domain/orders/staff-orders.server";
import { worksFor } from "~/domain/staff/staff";

/** Another branch's order does not exist. */
export async function orderAt(args: RouteArgs & { params: { orderId: string } }): Promise<StaffOrder> {
  const order = found(await findStaffOrder(idParam(args.params.orderId)));
  return worksFor(currentStaff(args), order.fulfillingBranchId) ? order : fail(404, "notFound");
}
