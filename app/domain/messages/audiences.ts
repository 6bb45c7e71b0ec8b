export const AUDIENCES = ["buyer", "recipient", "staff"] as const;
export type Audience = (typeof AUDIENCES)[number];

/**
 * Who hears of each thing that can happen to an order, and by which message.
 *
 * Whoever made the change is left out, except that a buyer gets every update of the status. A recipient hears only
 * once they know of the gift, so that nothing spoils the surprise.
 */
export const ORDER_EVENTS = {
  newOrder: { staff: "newOrder" },
  placed: { buyer: "placed" },
  awaitingTransfer: { buyer: "awaitingTransfer" },
  receiptSent: { staff: "receiptSent" },
  transferReceived: { buyer: "transferReceived" },
  accepted: { buyer: "accepted" },
  onItsWay: { buyer: "onItsWay" },
  attemptFailed: { buyer: "attemptFailed" },
  delivered: { buyer: "delivered" },
  collected: { buyer: "collected" },

  cancelled: { buyer: "cancelled", recipient: "giftCalledOff", staff: "calledOff" },
  declined: { buyer: "declined", staff: "calledOff" },
  lapsed: { buyer: "lapsed", recipient: "giftCalledOff" },
  rejected: { buyer: "rejected", recipient: "giftCalledOff" },
  declineAsked: { staff: "declineAsked" },

  timeChanged: { buyer: "timeChanged", recipient: "giftMoved", staff: "deliveryChanged" },
  addressGiven: { buyer: "addressGiven", recipient: "giftAddressed", staff: "deliveryChanged" },
  addressChanged: { buyer: "addressChanged", recipient: "giftAddressed", staff: "deliveryChanged" },
  addressOverdue: { buyer: "addressMissing", staff: "addressOverdue" },

  refunded: { buyer: "refunded" },
  surplusReturned: { buyer: "surplusReturned" },
  refundRefused: { staff: "refundRefused" },
  refundedOnTheRoad: { staff: "moneyGone" },
  edited: { buyer: "orderChanged" },
  paymentAsked: { buyer: "paymentLink" },
  proposed: { buyer: "proposal" },
  proposalAnswered: { staff: "proposalAnswered" },
  movedToBranch: { staff: "movedHere" },
} as const satisfies Record<string, Partial<Record<Audience, string>>>;

export type OrderEvent = keyof typeof ORDER_EVENTS;

export type KindFor<Reader extends Audience> = Extract<
  (typeof ORDER_EVENTS)[OrderEvent],
  Record<Reader, string>
>[Reader];

export function kindsFor(audience: Audience): string[] {
  return Object.values<Partial<Record<Audience, string>>>(ORDER_EVENTS).flatMap((kinds) => kinds[audience] ?? []);
}
