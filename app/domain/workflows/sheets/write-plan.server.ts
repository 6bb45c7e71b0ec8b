import { setImmediate as letOthersRun } from "node:timers/promises";
import type { Insertable } from "kysely";
import { db } from "~/.server/platform/db/database";
import type { Tables } from "~/.server/platform/db/tables";
import { bilingualColumns, flag, instant } from "~/.server/platform/db/values";
import { textColumns } from "~/domain/catalog/write-product.server";
import { inBatches } from "~/domain/shared/batches";
import type { Change, Plan } from "./plan";
import type { Progress } from "./report";
import type { Collection, SheetProduct } from "./sheet-product";
import type { CollectionTable } from "./stored-catalogue.server";

type ProductColumns = Omit<Insertable<Tables["products"]>, "id" | "sku" | "createdAt">;

/** Carries out a plan that was made in the surrounding transaction. */
export async function writePlan(plan: Plan, onProgress: (progress: Progress) => void): Promise<void> {
  await createCollections("categories", plan.newCategories);
  await createCollections("occasions", plan.newOccasions);
  const createdAt = instant();
  let done = 0;
  for (const batch of inBatches(plan.changes)) {
    const ids = new Map([
      ...(await upsertProducts(
        batch.filter(({ before }) => before),
        createdAt,
      )),
      ...(await upsertProducts(
        batch.filter(({ before }) => !before),
        createdAt,
      )),
    ]);
    await linkOccasions(batch, ids);
    done += batch.length;
    onProgress({ stage: "saving", done, total: plan.changes.length });
    // SQLite never gives up the event loop by itself.
    await letOthersRun();
  }
}

/** Puts them at the end of the owner's list, and gives each its id. */
async function createCollections(table: CollectionTable, collections: Collection[]): Promise<void> {
  const last = await db().selectFrom(table).select("position").orderBy("position", "desc").limit(1).executeTakeFirst();
  let position = last?.position ?? 0;
  for (const collection of collections) {
    const row = { ...bilingualColumns("name", collection.name), position: ++position };
    collection.id = (await db().insertInto(table).values(row).returning("id").executeTakeFirstOrThrow()).id;
  }
}

function savedId({ id, name }: Collection): number {
  if (id === undefined) throw new Error(`${name.en} is used before it is saved`);
  return id;
}

function columnsOf(product: SheetProduct): ProductColumns {
  return {
    ...textColumns(product),
    categoryId: savedId(product.category),
    price: product.price,
    stock: product.stock,
    preparationMinutes: product.preparationMinutes,
    picture: product.picture,
    bestSeller: flag(product.bestSeller),
    freshPick: flag(product.freshPick),
    hidden: flag(product.hidden),
  };
}

/** An upsert is how both engines update many rows in one statement. The changes must be all new or all not. */
async function upsertProducts(changes: Change[], createdAt: string): Promise<[sku: string, id: number][]> {
  const [first] = changes;
  if (!first) return [];
  const updated = Object.keys(columnsOf(first.after)) as (keyof ProductColumns)[];
  const rows = await db()
    .insertInto("products")
    .values(
      changes.map(({ before, after }) => ({
        ...(before && { id: before.id }),
        sku: after.sku,
        createdAt,
        ...columnsOf(after),
      })),
    )
    .onConflict((conflict) =>
      conflict
        .column("id")
        .doUpdateSet((row) => Object.fromEntries(updated.map((column) => [column, row.ref(`excluded.${column}`)]))),
    )
    .returning(["sku", "id"])
    .execute();
  return rows.map(({ sku, id }) => [sku, id]);
}

async function linkOccasions(batch: Change[], ids: Map<string, number>): Promise<void> {
  const relinked = batch.filter(
    ({ before, differences }) => !before || differences.some(({ column }) => column.endsWith("occasions")),
  );
  const stale = relinked.flatMap(({ before }) => before?.id ?? []);
  if (stale.length > 0) await db().deleteFrom("productOccasions").where("productId", "in", stale).execute();

  const links = relinked.flatMap(({ after }) => {
    const productId = ids.get(after.sku);
    return productId ? after.occasions.map((occasion) => ({ productId, occasionId: savedId(occasion) })) : [];
  });
  for (const values of inBatches(links)) await db().insertInto("productOccasions").values(values).execute();
}
