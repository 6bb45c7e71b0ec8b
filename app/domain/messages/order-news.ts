import type { Order } from "../orders/order";
import { type Actor, STATUS, statusName } from "../orders/status";

export const ORDER_NEWS = [
  "placed",
  "awaitingTransfer",
  "transferReceived",
  "accepted",
  "onItsWay",
  "attemptFailed",
  "delivered",
  "collected",
  "cancelled",
  "declined",
  "lapsed",
  "rejected",
] as const;

export type OrderNews = (typeof ORDER_NEWS)[number];

type Progress = Pick<Order, "deliveryType" | "paymentMethod" | "paymentStatus" | "history">;

const CANCELLED_BY: Record<Actor, OrderNews> = {
  customer: "cancelled",
  shop: "cancelled",
  recipient: "declined",
  deadline: "lapsed",
};

/** Where an order stands, as its buyer should hear it. A refund is told apart, and does not replace this. */
export function newsOf(order: Progress): OrderNews | undefined {
  const [last, before] = order.history.filter(({ status }) => status !== STATUS.refunded).reverse();
  switch (last && statusName(last.status)) {
    case "pending":
      return newsOfPending(order);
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

/** An order that awaits a gateway is no news yet: its buyer is still paying. */
function newsOfPending({ paymentMethod, paymentStatus }: Progress): OrderNews | undefined {
  const isPaid = paymentStatus !== "unpaid";
  if (paymentMethod === "bank_transfer") return isPaid ? "transferReceived" : "awaitingTransfer";
  return isPaid || paymentMethod === "cash" ? "placed" : undefined;
}
