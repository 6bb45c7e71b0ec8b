import { db, transaction } from "~/.server/platform/db/database";
import { instant } from "~/.server/platform/db/values";
import { rememberCouponUses } from "~/domain/coupons/coupons.server";
import type { Customer } from "~/domain/customers/customer";
import { lockCustomer } from "~/domain/customers/lock.server";
import { removePicture } from "~/domain/media/pictures.server";
import { anonymizeClosedOrders } from "~/domain/orders/anonymize.server";
import { lockOrdersOf } from "~/domain/orders/lock.server";
import { deleteReviewsOf } from "~/domain/workflows/reviews/reviews.server";

const OWN_TABLES = [
  "tokens",
  "addresses",
  "favorites",
  "checkoutDrafts",
  "cartLines",
  "carts",
  "contactMessages",
  "googleAccounts",
  "passwordResets",
  "outbox",
  "whatsappMessages",
  "reminders",
  "oldStopLinks",
  "consents",
] as const;

/** Erases the person and frees their phone and email. Orders remain, as tax law requires. */
export async function deleteAccount({ id, avatar }: Customer): Promise<void> {
  const photos = await transaction(async () => {
    await lockCustomer(id);
    // Or an order that is closing at this moment would be stripped by neither side.
    await lockOrdersOf(id);
    for (const table of OWN_TABLES) await db().deleteFrom(table).where("customerId", "=", id).execute();
    await db()
      .updateTable("customers")
      .set({
        name: "",
        email: null,
        phone: null,
        passwordHash: null,
        dateOfBirth: null,
        gender: null,
        bio: null,
        avatar: null,
        preferredPayment: null,
        deletedAt: instant(),
      })
      .where("id", "=", id)
      .execute();
    await rememberCouponUses(id);
    await anonymizeClosedOrders(id);
    return deleteReviewsOf(id);
  });
  for (const picture of [avatar, ...photos]) if (picture) await removePicture(picture);
}
