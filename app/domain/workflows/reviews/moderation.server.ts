import type { Selectable, SelectQueryBuilder } from "kysely";
import { db, transaction } from "~/.server/platform/db/database";
import type { Page } from "~/.server/platform/db/pages";
import { pageOf } from "~/.server/platform/db/pages";
import type { Tables } from "~/.server/platform/db/tables";
import type { BilingualColumns } from "~/.server/platform/db/tables/columns";
import { readBilingual } from "~/.server/platform/db/values";
import type { Result } from "~/domain/shared/result";
import { done, refuse } from "~/domain/shared/result";
import type { ReviewFilter, StaffReview } from "./review";
import { changeReviews, REVIEWS_PER_PAGE, toReview } from "./reviews.server";

type Row = Selectable<Tables["reviews"]> & BilingualColumns<"name">;

const withProducts = (): SelectQueryBuilder<Tables, "reviews" | "products", Row> =>
  db()
    .selectFrom("reviews")
    .innerJoin("products", "products.id", "reviews.productId")
    .selectAll("reviews")
    .select(["nameEn", "nameAr"]);

function toStaffReview(row: Row): StaffReview {
  return {
    ...toReview(row),
    product: readBilingual(row, "name"),
    orderId: row.orderId,
    hiddenReason: row.hiddenReason,
  };
}

/** Newest first. */
export async function listStaffReviews(filter: ReviewFilter, page: number): Promise<Page<StaffReview>> {
  const reviews = withProducts()
    .$if(filter === "inbox", (all) => all.where("isInInbox", "=", 1))
    .$if(filter === "hidden", (all) => all.where("hiddenReason", "is not", null));
  const found = await pageOf(reviews.orderBy("reviews.id", "desc"), page, REVIEWS_PER_PAGE);
  return { ...found, rows: found.rows.map(toStaffReview) };
}

export async function countLowReviews(): Promise<number> {
  const waiting = db().selectFrom("reviews").where("isInInbox", "=", 1);
  return (await waiting.select(({ fn }) => fn.countAll<number>().as("count")).executeTakeFirstOrThrow()).count;
}

export async function findReview(id: number): Promise<StaffReview | undefined> {
  const row = await withProducts().where("reviews.id", "=", id).executeTakeFirst();
  return row && toStaffReview(row);
}

type Verdict = Pick<StaffReview, "answer" | "hiddenReason"> & { removesPhoto?: 0 | 1 };

/** Saving also takes it out of the inbox. What the buyer wrote is never changed. */
export function moderateReview(id: number, { removesPhoto, ...words }: Verdict): Promise<Result> {
  return transaction(async () => {
    const review = await db().selectFrom("reviews").select("productId").where("id", "=", id).executeTakeFirst();
    if (!review) return refuse("notFound");
    const changes = { ...words, isInInbox: 0 as const, picture: removesPhoto ? null : undefined };
    await changeReviews(review.productId, () =>
      db().updateTable("reviews").set(changes).where("id", "=", id).execute(),
    );
    return done;
  });
}
