import path from "node:path";
import { db, transaction } from "~/.server/platform/db/database";
import { bilingualColumns, instant } from "~/.server/platform/db/values";
import { packageRoot } from "~/.server/platform/package-root";
import type { NewVariant } from "~/domain/catalog/write-product.server";
import { createProduct } from "~/domain/catalog/write-product.server";
import type { PictureKey } from "~/domain/media/pictures";
import { storePicture } from "~/domain/media/pictures.server";
import { mainColourOf } from "~/domain/media/prepare-pictures.server";
import { MINUTES_PER_DAY } from "~/domain/shared/time";
import { addonGroups } from "./catalogue/addons";
import { cardDesigns } from "./catalogue/cards";
import { categories } from "./catalogue/categories";
import { gallery } from "./catalogue/gallery";
import { occasions } from "./catalogue/occasions";
import { products } from "./catalogue/products";
import { slides } from "./catalogue/slides";
import type { CategoryKey, PictureName, SampleProduct, SampleSlide } from "./catalogue/types";

const DAYS_BETWEEN_PRODUCTS = 3;
const PREPARATION_MINUTES: Partial<Record<CategoryKey, number>> = { cakes: 12 * 60 };

type Lookup<Key, Value> = (key: Key) => Value;

function lookup<Key, Value>(entries: (readonly [Key, Value])[]): Lookup<Key, Value> {
  const values = new Map(entries);
  return (key) => {
    const value = values.get(key);
    if (value === undefined) throw new Error(`The sample shop has no ${key}`);
    return value;
  };
}

/** The pictures enter as an owner's photographs do. This comes first, since a transaction must not wait on files. */
export async function storeSamplePictures(): Promise<Lookup<PictureName, PictureKey>> {
  const names = new Set(
    [
      ...products,
      ...occasions,
      ...cardDesigns,
      ...gallery,
      ...slides,
      ...addonGroups.flatMap(({ addons }) => addons),
    ].map(({ picture }) => picture),
  );
  const entries = [...names].map(async (name) => {
    const file = path.join(packageRoot, "app/.server/main/sample/pictures", `${name}.webp`);
    const stored = await storePicture({ path: file });
    if (!stored.ok) throw new Error(`The sample picture ${name} was refused: ${stored.code}`);
    // These drawings are small as WebP, and the demo should not spend its first minutes on AVIF.
    const look = { key: stored.value, colour: await mainColourOf(file), hasAvif: 0 } as const;
    await transaction(() => db().insertInto("pictureLooks").values(look).execute());
    return [name, stored.value] as const;
  });
  return lookup(await Promise.all(entries));
}

export async function loadCatalogue(pictureOf: Lookup<PictureName, PictureKey>): Promise<void> {
  const categoryIds = [];
  for (const { key, name } of categories) {
    const row = bilingualColumns("name", name);
    const { id } = await db().insertInto("categories").values(row).returning("id").executeTakeFirstOrThrow();
    categoryIds.push([key, id] as const);
  }
  const occasionIds = [];
  for (const { key, name, picture } of occasions) {
    const row = { ...bilingualColumns("name", name), picture: pictureOf(picture) };
    const { id } = await db().insertInto("occasions").values(row).returning("id").executeTakeFirstOrThrow();
    occasionIds.push([key, id] as const);
  }
  const [categoryOf, occasionOf] = [lookup(categoryIds), lookup(occasionIds)];

  for (const [index, product] of products.entries()) {
    const ageInDays = (products.length - index) * DAYS_BETWEEN_PRODUCTS;
    await createProduct({
      ...product,
      variants: variantsOfSample(product),
      categoryId: categoryOf(product.category),
      occasionIds: product.occasions.map(occasionOf),
      picture: pictureOf(product.picture),
      preparationMinutes: PREPARATION_MINUTES[product.category],
      createdAt: new Date(instant(-ageInDays * MINUTES_PER_DAY)),
    });
  }

  await loadAddons(categoryOf, pictureOf);

  const pathOf = ({ link }: SampleSlide): string => {
    if ("occasion" in link) return `/catalogs/${occasionOf(link.occasion)}`;
    return "category" in link ? `/categories/${categoryOf(link.category)}` : link.path;
  };
  const slideRows = slides.map((slide) => ({
    ...bilingualColumns("title", slide.title),
    ...bilingualColumns("text", slide.text),
    ...bilingualColumns("action", slide.action),
    path: pathOf(slide),
    background: slide.background,
    picture: pictureOf(slide.picture),
  }));
  const cardRows = cardDesigns.map(({ name, picture }) => ({
    ...bilingualColumns("name", name),
    picture: pictureOf(picture),
  }));
  const photoRows = gallery.map(({ caption, picture }) => ({
    ...bilingualColumns("name", caption),
    picture: pictureOf(picture),
  }));
  await db().insertInto("slides").values(slideRows).execute();
  await db().insertInto("cardDesigns").values(cardRows).execute();
  await db().insertInto("galleryPhotos").values(photoRows).execute();
}

function variantsOfSample({ sku, price, stock, salePrice, sizes }: SampleProduct): NewVariant[] {
  const first = { sku, price, stock, salePrice };
  return (
    sizes?.map((size, index) =>
      index === 0 ? { ...first, ...size } : { sku: `${sku}-${index + 1}`, price, ...size },
    ) ?? [first]
  );
}

async function loadAddons(
  categoryOf: Lookup<CategoryKey, number>,
  pictureOf: Lookup<PictureName, PictureKey>,
): Promise<void> {
  for (const group of addonGroups) {
    const { id: groupId } = await db()
      .insertInto("addonGroups")
      .values(bilingualColumns("name", group.name))
      .returning("id")
      .executeTakeFirstOrThrow();
    const offers = group.categories.map((category) => ({ groupId, categoryId: categoryOf(category) }));
    const addons = group.addons.map(({ name, price, picture }) => ({
      groupId,
      ...bilingualColumns("name", name),
      price,
      picture: pictureOf(picture),
    }));
    await db().insertInto("categoryAddonGroups").values(offers).execute();
    await db().insertInto("addons").values(addons).execute();
  }
}
