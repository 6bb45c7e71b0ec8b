import type { OrderUpdate } from "../messages/message";
import type { Order } from "./order";
import { type Actor, STATUS, statusName } from "./status";

type Progress = Pick<Order, "deliveryType" | "paymentMethod" | "paymentStatus" | "history">;

const CANCELLED_BY: Record<Actor, OrderUpdate> = {
  customer: "cancelled",
  shop: "cancelled",
  recipient: "declined",
  deadline: "lapsed",
};

/** Where an order stands, as its buyer should hear it. A refund is told apart, and does not replace this. */
export function updateOf(order: Progress): OrderUpdate | undefined {
  const [last, before] = order.history.filter(({ status }) => status !== STATUS.refunded).reverse();
  switch (last && statusName(last.status)) {
    case "pending":
      return updateOfPending(order);
    case "accepted":
      return before?.status === STATUS.outForDelivery ? "attemptFailed" : "accepted";
    case "outForDelivery":
      return "onItsWay";
    case "delivered":
      return order.deliveryType === "pickup" ? "collected" : "delivered";
    case "cancelled":
      return last && CANCELLED_BY[last.actor];
    case "rejected":
      return "rejected";
    default:
      return undefined;
  }
}

/** An order that awaits a gateway has no update yet: its buyer is still paying. */
function updateOfPending({ paymentMethod, paymentStatus }: Progress): OrderUpdate | undefined {
  const isPaid = paymentStatus !== "unpaid";
  if (paymentMethod === "bank_transfer") return isPaid ? "transferReceived" : "awaitingTransfer";
  return isPaid || paymentMethod === "cash" ? "placed" : undefined;
}
