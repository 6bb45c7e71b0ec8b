import type { Bilingual } from "~/i18n/locale";
import { groupBy } from "../shared/batches";
import type { DeliveryWindow } from "../shared/time";
import { type Day, dayOf } from "../shared/time";
import { allowedMoves, BATCH_MOVES, type Move } from "./moves";
import type { OrderLine } from "./order";
import { amountDue } from "./payments/payment";
import { type Flag, flagsOf, type StaffOrder } from "./staff-order";
import { isBeforeDispatch, isCalledOff, OPEN_STATUSES, STATUS } from "./status";

/** Which orders the board shows. A search or a flag reaches across every day. */
export type BoardView = { day: Day } | { flag: Flag } | { search: string };

/** As much of an order as its row on the board shows. */
export interface BoardOrder
  extends Pick<StaffOrder, "id" | "status" | "deliveryType" | "place" | "paymentMethod" | "paymentStatus"> {
  /** Who gets it. */
  name: string | null;
  goods: { name: Bilingual; quantity: number }[];
  total: number;
  due: number;
  driverName?: string;
  flags: Flag[];
  /** The usual next step. Before its day, an order is only ever accepted from here. */
  nextMove?: Move;
}

export interface ToMake {
  id: number | string;
  name: Bilingual;
  quantity: number;
  /** How many of them are on orders that nobody has accepted yet. */
  unaccepted: number;
}

export interface BoardGroup {
  window: DeliveryWindow;
  /** Those that were called off come last. */
  orders: BoardOrder[];
  openCount: number;
  toMake: Record<"products" | "addons", ToMake[]>;
}

export function toBoardOrder(order: StaffOrder, now: Date): BoardOrder {
  const { id, status, deliveryType, place, paymentMethod, paymentStatus } = order;
  const allowed = allowedMoves(order);
  return {
    id,
    status,
    deliveryType,
    place,
    paymentMethod,
    paymentStatus,
    name: order.gift?.name ?? order.buyer.name,
    goods: order.lines.map(({ name, quantity }) => ({ name, quantity })),
    total: order.totals.total,
    due: amountDue(order),
    driverName: order.driver?.name,
    flags: flagsOf(order, now),
    nextMove: BATCH_MOVES.find(
      (move) => allowed.includes(move) && (move === "accept" || order.window.day <= dayOf(now)),
    ),
  };
}

export const windowKey = ({ day, starts, ends }: DeliveryWindow): string => `${day}-${starts}-${ends}`;

export function groupByWindow(orders: StaffOrder[], now: Date): BoardGroup[] {
  return [...groupBy(orders, ({ window }) => windowKey(window)).values()].map((members) => ({
    window: members[0].window,
    orders: members
      .toSorted((a, b) => Number(isCalledOff(a.status)) - Number(isCalledOff(b.status)))
      .map((order) => toBoardOrder(order, now)),
    openCount: members.filter(({ status }) => OPEN_STATUSES.includes(status)).length,
    toMake: {
      products: totalsToMake(members, (line) => [{ ...line, id: line.variantId ?? line.name.en }]),
      addons: totalsToMake(members, (line) => line.addons.map((addon) => ({ ...addon, id: addon.addonId }))),
    },
  }));
}

/** Adds up what is wanted by the orders that have not left the shop, the most wanted first. */
function totalsToMake(orders: StaffOrder[], itemsOf: (line: OrderLine) => Omit<ToMake, "unaccepted">[]): ToMake[] {
  const totals = new Map<ToMake["id"], ToMake>();
  for (const { status, lines } of orders.filter((order) => isBeforeDispatch(order.status))) {
    for (const { id, name, quantity } of lines.flatMap(itemsOf)) {
      const total = totals.get(id) ?? { id, name, quantity: 0, unaccepted: 0 };
      total.quantity += quantity;
      if (status === STATUS.pending) total.unaccepted += quantity;
      totals.set(id, total);
    }
  }
  return [...totals.values()].sort((a, b) => b.quantity - a.quantity);
}
