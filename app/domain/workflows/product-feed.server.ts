import { db } from "~/.server/platform/db/database";
import type { Pricing } from "~/domain/catalog/price";
import { priceAt } from "~/domain/catalog/price";
import { sellableOf } from "~/domain/catalog/product";
import { productPath } from "~/domain/catalog/product-path";
import { findProducts, visibleProducts } from "~/domain/catalog/products.server";
import { variantsOf } from "~/domain/catalog/variants.server";
import type { PictureKey } from "~/domain/media/pictures";
import { picturePath } from "~/domain/media/pictures";
import { groupBy } from "~/domain/shared/batches";
import type { Halalas } from "~/domain/shared/money";
import { plainRiyals } from "~/domain/shared/money";
import { addDays, dayOf, instantAt } from "~/domain/shared/time";
import { escapeXml } from "~/domain/shared/xml";
import type { Locale } from "~/i18n/locale";
import { localize } from "~/i18n/locale";
import { localizePath } from "~/i18n/paths";
import { storefront } from "./storefront.server";

const BATCH = 200;
const LONGEST_TITLE = 150;

/** Google wants both ends of a sale's dates. */
const OPEN_ENDED_DAYS = 365;

type Attributes = [name: string, value: string | false | null | undefined][];

const elements = (attributes: Attributes): string =>
  attributes.map(([name, value]) => (value ? `<${name}>${escapeXml(value)}</${name}>` : "")).join("");

const money = (amount: Halalas): string => `${plainRiyals(amount)} SAR`;

/** Google Merchant Center's RSS 2.0, with an item for each variant. It holds one batch of products at a time. */
export async function* productFeed(origin: string, locale: Locale): AsyncGenerator<string> {
  const shop = localize(locale, (await storefront()).settings);
  const about = elements([
    ["title", shop.name],
    ["link", origin + localizePath(locale, "/")],
    ["description", shop.description],
  ]);
  yield `<?xml version="1.0" encoding="UTF-8"?>\n<rss version="2.0" xmlns:g="http://base.google.com/ns/1.0"><channel>${about}\n`;

  const ids = (await visibleProducts().select("products.id").orderBy("products.id").execute()).map(({ id }) => id);
  for (let start = 0; start < ids.length; start += BATCH) {
    const batch = ids.slice(start, start + BATCH);
    const pricing = new Map((await variantsOf(batch)).map((variant) => [variant.id, variant]));
    const pictures = await db()
      .selectFrom("productPictures")
      .selectAll()
      .where("productId", "in", batch)
      .orderBy("id")
      .execute();
    const morePictures = groupBy(pictures, ({ productId }) => productId);
    const urlOf = (key: PictureKey): string => origin + picturePath({ key, size: 1080, format: "jpg" });

    const items = (await findProducts(batch)).flatMap((product) =>
      product.variants.map((variant) => {
        const { name, picture } = localize(locale, sellableOf(product, variant));
        const prices = pricing.get(variant.id);
        // Google takes no item without a picture.
        if (!picture || !prices) return "";
        const hasSiblings = product.variants.length > 1;
        const page = origin + encodeURI(localizePath(locale, productPath(localize(locale, product))));

        return `<item>${elements([
          ["g:id", variant.sku],
          ["g:item_group_id", hasSiblings && String(product.id)],
          ["g:title", [...name].slice(0, LONGEST_TITLE).join("")],
          ["g:description", product.description[locale] || name],
          ["g:link", hasSiblings ? `${page}?variant=${variant.id}` : page],
          ["g:image_link", urlOf(picture)],
          ...(morePictures.get(product.id) ?? []).map((more): Attributes[number] => [
            "g:additional_image_link",
            urlOf(more.picture),
          ]),
          ["g:availability", variant.stock === 0 ? "out_of_stock" : "in_stock"],
          ["g:price", money(prices.price)],
          ...saleOf(prices),
          ["g:size", hasSiblings && variant.name[locale]],
          ["g:product_type", product.category.name[locale]],
          ["g:brand", shop.name],
          ["g:condition", "new"],
          ["g:identifier_exists", "no"],
        ])}</item>\n`;
      }),
    );
    yield items.join("");
  }
  yield "</channel></rss>\n";
}

/** A sale that is still to come is listed too, with its dates, since Google may read the feed only once a day. */
function saleOf(pricing: Pricing): Attributes {
  const today = dayOf(new Date());
  const { saleStarts, saleEnds } = pricing;
  const first = saleStarts && saleStarts > today ? saleStarts : today;
  const { price, regularPrice } = priceAt(pricing, instantAt(first, 0));
  if (regularPrice === undefined) return [];
  const dates = `${saleStarts ?? today}T00:00+0300/${saleEnds ?? addDays(first, OPEN_ENDED_DAYS)}T23:59+0300`;
  return [
    ["g:sale_price", money(price)],
    ["g:sale_price_effective_date", (first > today || saleEnds) && dates],
  ];
}
