import type { SelectQueryBuilder } from "kysely";
import { db, transaction } from "~/.server/platform/db/database";
import type { Tables } from "~/.server/platform/db/tables";
import { personalizationColumns } from "~/domain/personalization/personalization.server";
import { getSettings } from "~/domain/settings/settings.server";
import { addDays, dayOf } from "~/domain/shared/time";
import { OPEN_STATUSES } from "./status";

/** Hands the files that no order needs back to the quota and the sweep: one customer's, or everyone's. */
export async function releaseUnusedUploads(customerId?: number): Promise<void> {
  const lines = db()
    .selectFrom("orderLines")
    .innerJoin("orders", "orders.id", "orderLines.orderId")
    .select("orders.id")
    .where("releasedAt", "is", null);
  await db()
    .updateTable("uploads")
    .set({ isOrdered: 0 })
    .where("isOrdered", "=", 1)
    .$if(customerId !== undefined, (uploads) => uploads.where("customerId", "=", Number(customerId)))
    .where((upload) => {
      const id = upload.ref("uploads.id");
      const own = db()
        .selectFrom("orders")
        .select("orders.id")
        .where("orders.customerId", "=", upload.ref("uploads.customerId"));
      const references = [
        lines.where("videoId", "=", id),
        lines.where("cardPictureId", "=", id),
        own.where("receiptId", "=", id),
        own.where("photoId", "=", id),
        own.where("proofId", "=", id),
        own.innerJoin("proposals", "proposals.orderId", "orders.id").where("proposals.photoId", "=", id),
      ];
      return upload.and(references.map((reference) => upload.not(upload.exists(reference))));
    })
    .execute();
}

/** How long a card still opens after its buyer has deleted their account. */
const ORPHANED_CARD_DAYS = 30;

/** Erases recipients' addresses, and cards' videos and pictures, once their orders are older than the owner keeps them. */
export async function eraseOldGiftData(): Promise<void> {
  const { giftDataDays } = await getSettings();
  await transaction(async () => {
    const endedBefore = (days: number): SelectQueryBuilder<Tables, "orders", { id: number }> =>
      db()
        .selectFrom("orders")
        .select("id")
        .where("status", "not in", OPEN_STATUSES)
        .where("day", "<", addDays(dayOf(new Date()), -days));

    const deleted = db().selectFrom("customers").select("id").where("deletedAt", "is not", null);
    await db()
      .updateTable("orderLines")
      .set({ ...personalizationColumns({}), giftToken: null })
      .where("giftToken", "is not", null)
      .where("orderId", "in", endedBefore(ORPHANED_CARD_DAYS).where("customerId", "in", deleted))
      .execute();

    if (giftDataDays !== null) {
      await db()
        .updateTable("orders")
        .set({ proofId: null })
        .where("proofId", "is not", null)
        .where("id", "in", endedBefore(giftDataDays).where("deliveryType", "=", "gift"))
        .execute();
      await db()
        .deleteFrom("orderAddresses")
        .where("orderId", "in", endedBefore(giftDataDays).where("deliveryType", "=", "gift"))
        .execute();
      await db()
        .updateTable("orderLines")
        .set({ videoId: null, cardPictureId: null })
        .where((line) => line("videoId", "is not", null).or("cardPictureId", "is not", null))
        .where("orderId", "in", endedBefore(giftDataDays))
        .execute();
    }
    await releaseUnusedUploads();
  });
}
