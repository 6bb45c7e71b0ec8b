import type { Selectable } from "kysely";
import { canSendBy } from "~/.server/platform/adapters/messages";
import { db, transaction } from "~/.server/platform/db/database";
import type { Tables } from "~/.server/platform/db/tables";
import { instant } from "~/.server/platform/db/values";
import { fingerprint } from "~/domain/shared/secrets.server";
import { notify } from "../notify.server";
import type { Status } from "../status";
import { OPEN_STATUSES, STATUS } from "../status";
import type { Gift } from "./gift";

/** How a gift's address link stands until it is queued. With no way to text it, the shop must not promise to send it. */
export const unsentLinkState = (): "unsent" | "manual" => (canSendBy("sms") ? "unsent" : "manual");

export function toGift(row: Selectable<Tables["gifts"]>): Gift {
  const { token, addressDueAt } = row;
  return {
    name: row.recipientName,
    phone: row.recipientPhone,
    anonymous: row.anonymous === 1,
    token,
    linkState: row.linkState === "unsent" ? unsentLinkState() : row.linkState,
    addressDueAt,
    declineAskedAt: row.declineAskedAt,
    isOverdue: addressDueAt !== null && addressDueAt <= instant(),
  };
}

export async function giftOf(orderId: number): Promise<Gift | undefined> {
  const row = await db().selectFrom("gifts").selectAll().where("orderId", "=", orderId).executeTakeFirst();
  return row && toGift(row);
}

/** Flags each open, paid gift whose cut-off has passed with no address, and tells its buyer and the staff once. */
export function flagOverdueGifts(): Promise<void> {
  return transaction(async () => {
    const flagged = await db()
      .updateTable("gifts")
      .set({ flaggedAt: instant() })
      .where("addressDueAt", "<=", instant())
      .where("flaggedAt", "is", null)
      .where((gift) =>
        gift.exists(
          gift
            .selectFrom("orders")
            .select("id")
            .whereRef("id", "=", "gifts.orderId")
            .where("status", "in", OPEN_STATUSES)
            .where("paymentStatus", "=", "paid"),
        ),
      )
      .returning("orderId")
      .execute();
    for (const { orderId } of flagged) await notify(orderId, "addressOverdue");
  });
}

/** The buyer holds the link too. So once a gift is accepted, only the browser that gave its recipient's address may replace it. */
export async function isAddressLocked(
  { id, status }: { id: number; status: Status },
  device: string | undefined,
): Promise<boolean> {
  if (status === STATUS.pending) return false;
  const given = await db()
    .selectFrom("gifts")
    .innerJoin("orderAddresses", "orderAddresses.orderId", "gifts.orderId")
    .select("deviceHash")
    .where("gifts.orderId", "=", id)
    .where("givenBy", "=", "recipient")
    .executeTakeFirst();
  return given !== undefined && (!device || given.deviceHash !== fingerprint(device));
}
