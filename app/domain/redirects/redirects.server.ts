import { db } from "~/.server/platform/db/database";
import { productPath } from "~/domain/catalog/product-path";
import { findProduct } from "~/domain/catalog/products.server";
import { inBatches } from "~/domain/shared/batches";
import { parseId } from "~/domain/shared/ids";
import type { Locale } from "~/i18n/locale";
import { localizePath } from "~/i18n/paths";
import { oldPathOf, spellingsOfPath } from "./redirects";

/** Where an address of the old shop leads now, in the reader's language. */
export async function findRedirect(address: string, locale: Locale): Promise<string | undefined> {
  const path = oldPathOf(address);
  if (!path) return undefined;
  const spellings = spellingsOfPath(path);
  const rows = await db().selectFrom("redirects").selectAll().where("fromPath", "in", spellings).execute();
  const [target] = spellings.flatMap((spelling) => rows.find(({ fromPath }) => fromPath === spelling)?.toPath ?? []);
  if (!target) return undefined;

  const productId = parseId(/^\/products\/(\d+)$/.exec(target)?.[1]);
  if (!productId) return localizePath(locale, target);
  const product = await findProduct(productId);
  return product && localizePath(locale, productPath({ id: productId, name: product.name[locale] }));
}

/** Adds those that the shop lacks. One that the owner has edited stays as it is. */
export async function addRedirects(redirects: { fromPath: string; toPath: string }[]): Promise<void> {
  for (const batch of inBatches(redirects))
    await db()
      .insertInto("redirects")
      .values(batch)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
}
