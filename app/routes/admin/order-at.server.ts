import { found, idParam } from "~/.server/web/respond";
import type { StaffOrder } from "~/domain/orders/staff-order";
import { findStaffOrder } from "~/domain/orders/staff-orders.server";

export async function orderAt({ params }: { params: { orderId: string } }): Promise<StaffOrder> {
  return found(await findStaffOrder(idParam(params.orderId)));
}
