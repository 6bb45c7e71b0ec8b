import type { Selectable } from "kysely";
import { db } from "~/.server/platform/db/database";
import { pageOf } from "~/.server/platform/db/pages";
import type { Tables } from "~/.server/platform/db/tables";
import { instant, readBilingual } from "~/.server/platform/db/values";
import { listCategories } from "~/domain/catalog/collections.server";
import { morePicturesOf } from "~/domain/catalog/products.server";
import { searchWords, stemsOf } from "~/domain/catalog/search-words";
import { countStock } from "~/domain/catalog/stock.server";
import { textColumns } from "~/domain/catalog/write-product.server";
import type { PictureKey } from "~/domain/media/pictures";
import { newSecret } from "~/domain/shared/secrets.server";
import { cleanLine } from "~/domain/shared/text";
import { containsText } from "~/domain/shared/text-search.server";
import type { productForm } from "./catalog-forms";
import type { FieldsOf } from "./form";
import { ROWS_PER_PAGE, type Store, type Stored, tableStore } from "./store.server";

type Fields = FieldsOf<typeof productForm>;
type Row = Selectable<Tables["products"]>;

/** With one removed, those after it move up. */
const picturesOf = ({ picture, picture2, picture3, picture4 }: Fields): PictureKey[] =>
  [picture, picture2, picture3, picture4].filter((key) => key !== null);

function fromRow(row: Row, occasionIds: number[] = [], more: PictureKey[] = []): Stored<Fields> {
  const [picture2 = null, picture3 = null, picture4 = null] = more;
  return { ...row, stockShown: row.stock, occasionIds, picture2, picture3, picture4 };
}

/** `isNew` rows get what is written only once. Stock is left to `countStock`. */
function storeFor(isNew: boolean): Store<Fields> {
  return tableStore<"products", Fields>("products", {
    order: [],
    unique: "sku",
    toRow: (values) => ({
      ...textColumns({
        name: readBilingual(values, "name"),
        description: { en: values.descriptionEn ?? "", ar: values.descriptionAr ?? "" },
      }),
      sku: values.sku ?? `P-${newSecret().replace(/[\W_]/g, "").slice(0, 8).toUpperCase()}`,
      categoryId: values.categoryId,
      price: values.price,
      preparationMinutes: values.preparationMinutes ?? 0,
      picture: picturesOf(values)[0] ?? null,
      bestSeller: values.bestSeller,
      freshPick: values.freshPick,
      hidden: values.hidden,
      ...((isNew ? { createdAt: instant() } : {}) as Pick<Row, "createdAt">),
    }),
    async fromRow(row) {
      const links = await db().selectFrom("productOccasions").selectAll().where("productId", "=", row.id).execute();
      const occasionIds = links.map(({ occasionId }) => occasionId);
      return fromRow(row, occasionIds, await morePicturesOf(row.id));
    },
    async afterSave(productId, values) {
      await db().deleteFrom("productOccasions").where("productId", "=", productId).execute();
      for (const occasionId of values.occasionIds) {
        await db().insertInto("productOccasions").values({ productId, occasionId }).execute();
      }
      await db().deleteFrom("productPictures").where("productId", "=", productId).execute();
      for (const picture of picturesOf(values).slice(1)) {
        await db().insertInto("productPictures").values({ productId, picture }).execute();
      }
      return countStock(productId, values.stock, isNew ? undefined : (values.stockShown ?? undefined));
    },
  });
}

export const productStore: Store<Fields> = {
  ...storeFor(false),
  isSearchable: true,
  save: (values, id) => storeFor(id === undefined).save(values, id),

  /** By name or SKU, hidden ones too; the newest first. */
  async page(page, search) {
    const matching = db()
      .selectFrom("products")
      .selectAll()
      .where((product) => {
        const words = (searchWords(search) ?? []).map((word) =>
          product.or(stemsOf(word).map((stem) => containsText("searchName", stem))),
        );
        return product.or([containsText("sku", cleanLine(search)), ...(words.length > 0 ? [product.and(words)] : [])]);
      });
    const found = await pageOf(matching.orderBy("id", "desc"), page, ROWS_PER_PAGE);
    const shownCategories = new Set((await listCategories()).map(({ id }) => id));
    return {
      ...found,
      rows: found.rows.map((row) => ({ ...fromRow(row), isCategoryHidden: !shownCategories.has(row.categoryId) })),
    };
  },
};
