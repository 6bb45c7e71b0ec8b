import { db, transaction } from "~/.server/platform/db/database";
import { bilingualColumns } from "~/.server/platform/db/values";
import type { Pricing } from "~/domain/catalog/price";
import { STANDARD_VARIANT } from "~/domain/catalog/product";
import { countStock, lockVariants } from "~/domain/catalog/stock.server";
import type { VariantRow } from "~/domain/catalog/variants.server";
import { variantsOf } from "~/domain/catalog/variants.server";
import { newSku } from "~/domain/catalog/write-product.server";
import { LIMITS } from "~/domain/shared/limits";
import type { Result } from "~/domain/shared/result";
import { done, ok, refuse } from "~/domain/shared/result";
import type { FieldsOf } from "./form";
import type { variantForm } from "./product-forms";
import type { Store } from "./store.server";
import { refuseClash, refuseInUse } from "./store.server";

type Fields = FieldsOf<typeof variantForm>;
/** What a product's own form says of its default variant. */
type Selling = Pick<Fields, keyof Pricing | "sku" | "stock" | "stockShown">;

export function sellingOf({ sku, price, salePrice, saleStarts, saleEnds, stock }: VariantRow): Selling {
  return { sku, price, salePrice, saleStarts, saleEnds, stock, stockShown: stock ?? "unlimited" };
}

/** Adds a variant when there is no id. A SKU that is taken throws, for the caller's store to refuse. */
export async function saveSelling(productId: number, id: number | undefined, values: Selling): Promise<Result<number>> {
  const { price, salePrice, saleStarts, saleEnds, stock, stockShown } = values;
  const row = { sku: values.sku ?? newSku(), price, salePrice, saleStarts, saleEnds };
  if (id === undefined) {
    const added = db()
      .insertInto("variants")
      .values({ ...row, productId, nameEn: "", nameAr: "", stock });
    return ok((await added.returning("id").executeTakeFirstOrThrow()).id);
  }
  await db().updateTable("variants").set(row).where("id", "=", id).execute();
  const counted = await countStock(id, stock, stockShown === "unlimited" ? null : (stockShown ?? undefined));
  return counted.ok ? ok(id) : counted;
}

/** One product's variants. */
export function variantStore(productId: number): Pick<Store<Fields>, "find" | "save" | "remove"> {
  /** Holds the product, so that two changes cannot each leave the other's variant as its last. */
  async function lockedVariants(): Promise<VariantRow[]> {
    await db()
      .updateTable("products")
      .set((row) => ({ hidden: row.ref("hidden") }))
      .where("id", "=", productId)
      .execute();
    const rows = await variantsOf([productId]);
    await lockVariants(rows.map(({ id }) => id));
    return rows;
  }

  async function save(values: Fields, id: number | undefined): Promise<Result<number>> {
    const all = await lockedVariants();
    const others = all.filter((row) => row.id !== id);
    if (all.length === 0 || (id !== undefined && others.length === all.length)) return refuse("notFound");
    if (others.length >= LIMITS.variants) return refuse("variantsTooMany");
    if (values.hidden && others.every(({ hidden }) => hidden)) return refuse("lastVariant", { field: "hidden" });
    const [nameEn, nameAr] = [values.optionEn ?? values.optionAr ?? "", values.optionAr ?? values.optionEn ?? ""];
    if (!nameEn && others.length > 0) return refuse("valueRequired", { field: "optionEn" });
    for (const [field, column, name] of [
      ["optionEn", "nameEn", nameEn],
      ["optionAr", "nameAr", nameAr],
    ] as const) {
      if (others.some((other) => other[column].toLowerCase() === name.toLowerCase()))
        return refuse("variantNameTaken", { field });
    }

    const saved = await saveSelling(productId, id, values);
    if (!saved.ok) return saved;
    const change = (variantId: number, row: Partial<VariantRow>): Promise<unknown> =>
      db().updateTable("variants").set(row).where("id", "=", variantId).execute();
    await change(saved.value, { nameEn, nameAr, picture: values.picture, hidden: values.hidden });
    for (const other of others) if (!other.nameEn) await change(other.id, bilingualColumns("name", STANDARD_VARIANT));
    const order = others.map((row) => row.id).toSpliced(Math.max(0, (values.position ?? Infinity) - 1), 0, saved.value);
    for (const [position, variantId] of order.entries()) await change(variantId, { position });
    return saved;
  }

  return {
    async find(id) {
      const rows = await variantsOf([productId]);
      const row = rows.find((one) => one.id === id);
      return (
        row && {
          ...sellingOf(row),
          optionEn: row.nameEn || null,
          optionAr: row.nameAr || null,
          picture: row.picture,
          position: rows.indexOf(row) + 1,
          hidden: row.hidden,
        }
      );
    },
    save: (values, id) => transaction(() => save(values, id)).catch((error: unknown) => refuseClash(error, "sku")),
    remove: (id) =>
      transaction(async () => {
        if ((await lockedVariants()).every((row) => row.id === id || row.hidden)) return refuse("lastVariant");
        await db().deleteFrom("variants").where("id", "=", id).where("productId", "=", productId).execute();
        return done;
      }).catch(refuseInUse),
  };
}
