import type { Order } from "~/domain/orders/order";
import { STATUS } from "~/domain/orders/status";

/** Where an order's printed cards are. One that was called off has none. */
export function cardsPath({ id, history }: Pick<Order, "id" | "history">): string | undefined {
  const wasCalledOff = history.some(({ status }) => status === STATUS.cancelled || status === STATUS.rejected);
  return wasCalledOff ? undefined : `/order/${id}/card`;
}
