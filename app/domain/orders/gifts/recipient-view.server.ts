import { db } from "~/.server/platform/db/database";
import { readBilingual } from "~/.server/platform/db/values";
import { readPersonalization } from "~/domain/personalization/personalization.server";
import { isSecret } from "~/domain/shared/secrets.server";
import { instantAt } from "~/domain/shared/time";
import { orderLines } from "../load-orders.server";
import { isBeforeDispatch, STATUS } from "../status";
import { isAddressLocked } from "./gifts.server";
import type { GiftCard, Invitation } from "./recipient-view";

const senderOf = (row: { anonymous: number | null; buyerName: string | null }): string | null =>
  row.anonymous ? null : row.buyerName;

export async function findInvitation(
  token: string,
  device?: string,
): Promise<{ orderId: number; invitation: Invitation } | undefined> {
  if (!isSecret(token)) return undefined;
  const row = await db()
    .selectFrom("gifts")
    .innerJoin("orders", "orders.id", "gifts.orderId")
    .selectAll("gifts")
    .select(["status", "releasedAt", "buyerName", "placeEn", "placeAr", "day", "starts", "ends"])
    .where("token", "=", token)
    .executeTakeFirst();
  if (!row) return undefined;

  const { orderId, status, recipientName, recipientPhone, day, starts, ends } = row;
  const waiting = row.addressDueAt === null ? "hasAddress" : "needsAddress";
  // A refund after delivery is the buyer's business.
  const ending = row.releasedAt === null ? "delivered" : "calledOff";
  const afterDispatch = status === STATUS.outForDelivery ? "outForDelivery" : ending;
  return {
    orderId,
    invitation: {
      recipientName,
      recipientPhone,
      sender: senderOf(row),
      city: readBilingual(row, "place"),
      window: { day, starts, ends },
      state: isBeforeDispatch(status) ? waiting : afterDispatch,
      addressDueAt: isBeforeDispatch(status) ? row.addressDueAt : null,
      isTimeMissed: row.addressDueAt !== null && new Date() >= instantAt(day, starts),
      takesAddress: isBeforeDispatch(status) && !(await isAddressLocked({ id: orderId, status }, device)),
      isAccepted: status === STATUS.accepted,
      isDeclineAsked: status === STATUS.accepted && row.declineAskedAt !== null,
    },
  };
}

/** `buyerId` is for opening the card's files, and is not for showing. A cancelled order's card does not open. */
export async function findGiftCard(token: string): Promise<{ buyerId: number; card: GiftCard } | undefined> {
  if (!isSecret(token)) return undefined;
  const row = await orderLines()
    .innerJoin("orders", "orders.id", "orderLines.orderId")
    .leftJoin("gifts", "gifts.orderId", "orders.id")
    .select(["orders.customerId", "buyerName", "anonymous"])
    .where("giftToken", "=", token)
    .where("releasedAt", "is", null)
    .executeTakeFirst();
  return row && { buyerId: row.customerId, card: { ...readPersonalization(row), sender: senderOf(row) } };
}
