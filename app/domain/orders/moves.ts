import { parseId } from "../shared/ids";
import type { Gift } from "./gifts/gift";
import { canBecome, type OrderState, parseStatus, STATUS, type Status } from "./status";

/** What staff can do to an order's status, in the order in which it is offered. */
export const MOVES = {
  accept: STATUS.accepted,
  dispatch: STATUS.outForDelivery,
  deliver: STATUS.delivered,
  bringBack: STATUS.accepted,
  reject: STATUS.rejected,
  cancel: STATUS.cancelled,
} as const;

export type Move = keyof typeof MOVES;
export const MOVE_NAMES = Object.keys(MOVES) as Move[];

/** These end an order, so its page asks about them first. */
export const FINAL_MOVES = ["deliver", "reject", "cancel"] as const satisfies Move[];
export const BATCH_MOVES = ["accept", "dispatch", "deliver"] as const satisfies Move[];

/** How long a step can be taken back, and so how long its message waits. Calling an order off cannot be. */
export const UNDO_SECONDS = 30;

export function allowedMoves(order: OrderState & { gift?: Pick<Gift, "addressDueAt" | "declineAskedAt"> }): Move[] {
  const isOnTheRoad = order.status === STATUS.outForDelivery;
  const fits: Partial<Record<Move, boolean>> = {
    accept: !isOnTheRoad,
    bringBack: isOnTheRoad,
    dispatch: !order.gift?.addressDueAt && !order.gift?.declineAskedAt && order.paymentStatus !== "refunded",
  };
  return MOVE_NAMES.filter((move) => canBecome(order, MOVES[move]) && (fits[move] ?? true));
}

/** An order with the status that someone was looking at. A move is made only if that is still so. */
export interface SeenOrder {
  id: number;
  status: Status;
}

export const seenValue = ({ id, status }: SeenOrder): string => `${id}:${status}`;

/** Reads values that each hold one order, or several parted by commas. An order counts once. */
export function readSeenOrders(values: string[]): SeenOrder[] {
  const orders = new Map<number, SeenOrder>();
  for (const value of values.flatMap((list) => list.split(","))) {
    const [digits, code] = value.split(":");
    const id = parseId(digits);
    const status = parseStatus(code);
    if (id !== undefined && status !== undefined) orders.set(id, { id, status });
  }
  return [...orders.values()];
}
