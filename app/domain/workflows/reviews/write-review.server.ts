import { db, transaction } from "~/.server/platform/db/database";
import { flag, instant, readBilingual } from "~/.server/platform/db/values";
import { visibleProducts } from "~/domain/catalog/products.server";
import { firstName } from "~/domain/customers/customer";
import { lockCustomer } from "~/domain/customers/lock.server";
import { storePicture } from "~/domain/media/pictures.server";
import type { Upload } from "~/domain/media/posted-file";
import { enqueue } from "~/domain/messages/outbox.server";
import { STATUS } from "~/domain/orders/status";
import type { Result } from "~/domain/shared/result";
import { done, ok, refuse } from "~/domain/shared/result";
import { isShortSecret } from "~/domain/shared/secrets.server";
import type { ReviewedOrder } from "./review";
import { changeReviews } from "./reviews.server";
import type { ReviewValues } from "./schemas";

/** A review with this many stars or fewer goes to the inbox. */
const LOW_STARS = 2;

/** Only while the order stands as delivered, and its buyer has an account. */
export async function reviewedOrder(orderId: number): Promise<ReviewedOrder | undefined> {
  const order = await db()
    .selectFrom("orders")
    .innerJoin("customers", "customers.id", "orders.customerId")
    .select(["customerId", "name"])
    .where("orders.id", "=", orderId)
    .where("status", "=", STATUS.delivered)
    .where("customers.phone", "is not", null)
    .executeTakeFirst();
  if (!order) return undefined;

  const rows = await visibleProducts()
    .leftJoin("reviews", (join) =>
      join.onRef("reviews.productId", "=", "products.id").on("reviews.orderId", "=", orderId),
    )
    .select(["products.id", "products.nameEn", "products.nameAr", "products.picture", "reviews.id as reviewId"])
    .where("products.id", "in", db().selectFrom("orderLines").select("productId").where("orderId", "=", orderId))
    .orderBy("products.id")
    .execute();
  const products = rows.map((row) => ({
    id: row.id,
    name: readBilingual(row, "name"),
    picture: row.picture,
    isReviewed: row.reviewId !== null,
  }));
  return { orderId, customerId: order.customerId, firstName: firstName(order.name), products };
}

export async function awaitsReview(orderId: number): Promise<boolean> {
  return (await reviewedOrder(orderId))?.products.some(({ isReviewed }) => !isReviewed) ?? false;
}

export async function orderOfReviewLink(token: string): Promise<ReviewedOrder | undefined> {
  const link =
    isShortSecret(token) &&
    (await db().selectFrom("reviewLinks").selectAll().where("token", "=", token).executeTakeFirst());
  return link ? reviewedOrder(link.orderId) : undefined;
}

/** One for each product of an order. */
export async function writeReview(
  order: ReviewedOrder,
  form: ReviewValues,
  photo: Upload | undefined,
): Promise<Result> {
  const { productId, stars, text, author } = form;
  const product = order.products.find(({ id }) => id === productId);
  if (!product || product.isReviewed) return refuse(product ? "reviewedAlready" : "notFound");
  const stored = photo ? await storePicture(photo) : ok(null);
  if (!stored.ok) return { ...stored, field: "photo" };

  const { orderId, customerId } = order;
  const row = {
    productId,
    orderId,
    customerId,
    stars,
    text,
    author,
    picture: stored.value,
    isInInbox: flag(stars <= LOW_STARS),
    writtenAt: instant(),
  };
  return transaction(async () => {
    await lockCustomer(customerId);
    if (!(await reviewedOrder(orderId))) return refuse("notFound");
    const added = await changeReviews(productId, () =>
      db()
        .insertInto("reviews")
        .values(row)
        .onConflict((conflict) => conflict.doNothing())
        .returning("id")
        .executeTakeFirst(),
    );
    if (!added) return refuse("reviewedAlready");
    if (row.isInInbox) await enqueue({ kind: "lowReview", reviewId: added.id });
    return done;
  });
}
