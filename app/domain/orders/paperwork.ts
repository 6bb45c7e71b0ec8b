import type { Bilingual } from "~/i18n/locale";
import type { Halalas } from "../shared/money";
import type { Order, OrderLine } from "./order";
import { cashToCollect } from "./payments/payment";
import type { StaffOrder } from "./staff-order";

// Paper travels with the flowers. So each sheet is given only what its reader may see, and cannot print more.

type Heading = Pick<Order, "id" | "status" | "deliveryType" | "place" | "window"> & {
  /** Who gets it. */ name: string | null;
};

interface Item {
  id: number;
  name: Bilingual;
  quantity: number;
}

export interface Goods extends Item {
  addons: Item[];
}

export interface Ticket extends Heading, Pick<Order, "substitution"> {
  lines: (Goods & { picture: string | null; card?: Bilingual; hasCard: boolean; message?: string })[];
  /** Absent from an anonymous gift. */
  buyer?: { name: string | null; phone: string | null };
}

export interface Slip extends Heading, Pick<Order, "address"> {
  phone: string | null;
  items: Goods[];
  /** Absent from a gift, which shows no price. */
  toCollect?: Halalas;
}

function headingOf({ id, status, deliveryType, place, window, gift, buyer }: StaffOrder): Heading {
  return { id, status, deliveryType, place, window, name: gift?.name ?? buyer.name };
}

function goodsOf({ id, name, quantity, addons }: OrderLine): Goods {
  return {
    id,
    name,
    quantity,
    addons: addons.map((addon) => ({ id: addon.addonId, name: addon.name, quantity: addon.quantity })),
  };
}

export function ticketOf(order: StaffOrder): Ticket {
  return {
    ...headingOf(order),
    substitution: order.substitution,
    buyer: order.gift?.anonymous ? undefined : { name: order.buyer.name, phone: order.buyer.phone },
    lines: order.lines.map((line) => ({
      ...goodsOf(line),
      picture: line.picture,
      card: line.personalization.cardDesign?.name,
      hasCard: line.giftToken !== undefined,
      message: line.personalization.message,
    })),
  };
}

/** An order that is picked up has no driver. */
export function slipOf(order: StaffOrder): Slip | undefined {
  const { deliveryType, address, gift, paymentMethod, paymentStatus } = order;
  if (deliveryType === "pickup") return undefined;
  // An order that awaits a transfer or a gateway does not leave until that has come.
  const isOwing = paymentMethod === "cash" || paymentStatus === "paid";
  return {
    ...headingOf(order),
    address,
    phone: address?.phone ?? gift?.phone ?? null,
    items: order.lines.map(goodsOf),
    toCollect: deliveryType === "gift" ? undefined : isOwing ? cashToCollect(order) : 0,
  };
}
