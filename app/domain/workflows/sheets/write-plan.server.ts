import { setImmediate as letOthersRun } from "node:timers/promises";
import type { Insertable } from "kysely";
import { db } from "~/.server/platform/db/database";
import type { Tables } from "~/.server/platform/db/tables";
import { bilingualColumns, flag, instant } from "~/.server/platform/db/values";
import { sumBranchStock } from "~/domain/catalog/branch-stock.server";
import { coloursText } from "~/domain/catalog/colours";
import { textColumns } from "~/domain/catalog/write-product.server";
import { oldPathOf } from "~/domain/redirects/redirects";
import { addRedirects } from "~/domain/redirects/redirects.server";
import { inBatches } from "~/domain/shared/batches";
import { anyTable } from "../editing/store.server";
import { queueDownloads } from "./picture-downloads.server";
import type { Change, Plan } from "./plan";
import type { Progress } from "./report";
import type { Collection, SheetProduct } from "./sheet-product";
import type { CollectionTable } from "./stored-catalogue.server";

type ProductColumns = Omit<Insertable<Tables["products"]>, "id" | "createdAt">;

/** Carries out a plan that was made in the surrounding transaction. */
export async function writePlan(plan: Plan, onProgress: (progress: Progress) => void): Promise<void> {
  await createCollections("categories", plan.newCategories);
  await createCollections("occasions", plan.newOccasions);
  const createdAt = instant();
  let done = 0;
  for (const batch of inBatches(plan.changes)) {
    const saved = [
      ...(await upsertProducts(
        batch.filter(({ before }) => before),
        createdAt,
      )),
      ...(await upsertProducts(
        batch.filter(({ before }) => !before),
        createdAt,
      )),
    ];
    const variantIds = await upsertVariants(saved);
    await replaceLinks(saved);
    await queueDownloads(
      saved.flatMap(({ productId, downloads }) =>
        downloads.map(({ sku, ...download }) => ({
          ...download,
          productId,
          variantId: variantIds.get(sku ?? "") ?? null,
        })),
      ),
    );
    await addRedirects(
      saved.flatMap(({ productId, oldPath = "" }) => {
        const fromPath = oldPathOf(oldPath);
        return fromPath ? { fromPath, toPath: `/products/${productId}` } : [];
      }),
    );
    done += batch.length;
    onProgress({ stage: "saving", done, total: plan.changes.length });
    // SQLite never gives up the event loop by itself.
    await letOthersRun();
  }
  // A sheet has one figure for a variant, which cannot say what each branch has.
  await sumBranchStock();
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
    colours: coloursText(product.colours),
    preparationMinutes: product.preparationMinutes,
    picture: product.pictures[0] ?? null,
    bestSeller: flag(product.bestSeller),
    freshPick: flag(product.freshPick),
    hidden: flag(product.hidden),
  };
}

type Saved = Change & { productId: number };

/** An upsert is how both engines update many rows in one statement. The rows must all have an id, or all lack one. */
async function upsert<Table extends "products" | "variants">(
  table: Table,
  rows: Insertable<Tables[Table]>[],
): Promise<number[]> {
  const ids: number[] = [];
  for (const batch of inBatches(rows)) {
    const updated = Object.keys(batch[0] ?? {}).filter((column) => column !== "id" && column !== "createdAt");
    const written = await anyTable()
      .insertInto(table as string)
      .values(batch as never)
      .onConflict((conflict) =>
        conflict
          .column("id")
          .doUpdateSet((row) => Object.fromEntries(updated.map((column) => [column, row.ref(`excluded.${column}`)]))),
      )
      .returning("id")
      .execute();
    // New ids count up in the order of the rows, whatever order they are returned in.
    ids.push(...written.map(({ id }) => id).sort((a, b) => a - b));
  }
  return ids;
}

async function upsertProducts(changes: Change[], createdAt: string): Promise<Saved[]> {
  const ids = await upsert(
    "products",
    changes.map(({ before, after, source }) => ({
      ...(before && { id: before.id }),
      createdAt,
      source: source ?? before?.source ?? null,
      ...columnsOf(after),
    })),
  );
  return changes.map((change, index) => ({ ...change, productId: change.before?.id ?? Number(ids[index]) }));
}

/** Returns their ids, by their SKUs in capitals. */
async function upsertVariants(saved: Saved[]): Promise<Map<string, number>> {
  const rows = saved.flatMap(({ productId, after }) =>
    after.variants.map(
      ({ id, sku, name, price, salePrice, saleStarts, saleEnds, stock, picture, position, hidden }) => ({
        ...(id && { id }),
        productId,
        sku,
        ...bilingualColumns("name", name),
        price,
        salePrice,
        saleStarts,
        saleEnds,
        stock,
        picture,
        position,
        hidden: flag(hidden),
      }),
    ),
  );
  const [known, added] = [rows.filter(({ id }) => id), rows.filter(({ id }) => !id)];
  await upsert("variants", known);
  const ids = await upsert("variants", added);
  return new Map([...added, ...known].map(({ id, sku }, index) => [sku.toUpperCase(), id ?? Number(ids[index])]));
}

/** Writes the occasions and the further pictures of the products where they have changed. */
async function replaceLinks(saved: Saved[]): Promise<void> {
  const changedIn = async (table: "productOccasions" | "productPictures", column: RegExp): Promise<Saved[]> => {
    const changed = saved.filter(
      ({ before, rows }) =>
        !before || rows.some(({ differences }) => differences.some((difference) => column.test(difference.column))),
    );
    const stale = changed.flatMap(({ before }) => before?.id ?? []);
    if (stale.length > 0) await db().deleteFrom(table).where("productId", "in", stale).execute();
    return changed;
  };
  const occasions = (await changedIn("productOccasions", /occasions$/)).flatMap(({ productId, after }) =>
    after.occasions.map((occasion) => ({ productId, occasionId: savedId(occasion) })),
  );
  for (const values of inBatches(occasions)) await db().insertInto("productOccasions").values(values).execute();
  const pictures = (await changedIn("productPictures", /^image$/)).flatMap(({ productId, after }) =>
    after.pictures.slice(1).map((picture) => ({ productId, picture })),
  );
  for (const values of inBatches(pictures)) await db().insertInto("productPictures").values(values).execute();
}
