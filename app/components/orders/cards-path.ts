import type { Order } from "~/domain/orders/order";
import { CALL_OFFS } from "~/domain/orders/status";

/** Where an order's printed cards are. One that was called off has none. */
export function cardsPath({ id, history }: Pick<Order, "id" | "history">): string | undefined {
  const wasCalledOff = history.some(({ status }) => CALL_OFFS.includes(status));
  return wasCalledOff ? undefined : `/order/${id}/card`;
}
