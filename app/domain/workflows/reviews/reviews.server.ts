import type { Selectable, SelectQueryBuilder } from "kysely";
import { sql } from "kysely";
import { db } from "~/.server/platform/db/database";
import type { Page } from "~/.server/platform/db/pages";
import { pageOf } from "~/.server/platform/db/pages";
import type { Tables } from "~/.server/platform/db/tables";
import type { Rating } from "~/domain/catalog/product";
import { ratingOf } from "~/domain/catalog/product";
import type { Review } from "./review";

export const REVIEWS_PER_PAGE = 20;
const LATEST = 2;
const EXCERPT = 160;

type ReviewRow = Selectable<Tables["reviews"]>;

export function toReview({ id, stars, author, text, picture, answer, writtenAt, orderId }: ReviewRow): Review {
  return { id, stars, author, text, picture, answer, writtenAt, isSample: orderId === null };
}

const shownFor = (productId: number): SelectQueryBuilder<Tables, "reviews", object> =>
  db().selectFrom("reviews").where("productId", "=", productId).where("hiddenReason", "is", null);

/** Newest first. */
export async function listReviews(productId: number, page: number): Promise<Page<Review>> {
  const found = await pageOf(shownFor(productId).selectAll().orderBy("id", "desc"), page, REVIEWS_PER_PAGE);
  return { ...found, rows: found.rows.map(toReview) };
}

/** A few, cut short, so that the product's page stays light whatever was written. */
export async function latestReviews(productId: number): Promise<Review[]> {
  const shorten = (text: string | null): string | null =>
    text && [...text].length > EXCERPT ? `${[...text].slice(0, EXCERPT).join("")}…` : text;
  const rows = await shownFor(productId).selectAll().orderBy("id", "desc").limit(LATEST).execute();
  return rows.map((row) => toReview({ ...row, text: shorten(row.text), answer: shorten(row.answer) }));
}

function totalsOf(reviews: ReturnType<typeof shownFor>): Promise<{ reviewCount: number; reviewStars: number }> {
  return reviews
    .select(({ fn }) => [
      fn.countAll<number>().as("reviewCount"),
      fn.coalesce(fn.sum<number>("stars"), sql.lit(0)).as("reviewStars"),
    ])
    .executeTakeFirstOrThrow();
}

/** What search engines are told, which leaves samples out. */
export async function buyersRating(productId: number): Promise<Rating | undefined> {
  return ratingOf(await totalsOf(shownFor(productId).where("orderId", "is not", null)));
}

/** Changes a product's reviews, and the totals that listings read from its own row. Call it in a transaction. */
export async function changeReviews<Value>(productId: number, change: () => Promise<Value>): Promise<Value> {
  const product = db().updateTable("products").where("id", "=", productId);
  // The first write takes the row's lock, so that two reviews at once are both counted.
  await product.set({ reviewCount: 0 }).execute();
  const value = await change();
  await product.set(await totalsOf(shownFor(productId))).execute();
  return value;
}

export async function reviewsBy(
  customerId: number,
): Promise<(Review & Pick<ReviewRow, "productId" | "hiddenReason">)[]> {
  const rows = await db()
    .selectFrom("reviews")
    .selectAll()
    .where("customerId", "=", customerId)
    .orderBy("productId")
    .execute();
  return rows.map((row) => ({ ...toReview(row), productId: row.productId, hiddenReason: row.hiddenReason }));
}

/** Returns their photos, to remove once the transaction is over. */
export async function deleteReviewsOf(customerId: number): Promise<Review["picture"][]> {
  const reviews = await reviewsBy(customerId);
  for (const { id, productId } of reviews)
    await changeReviews(productId, () => db().deleteFrom("reviews").where("id", "=", id).execute());
  return reviews.map(({ picture }) => picture);
}
