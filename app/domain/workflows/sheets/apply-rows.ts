import type { PictureKey } from "~/domain/media/pictures";
import { isPictureUrl } from "~/domain/media/pictures";
import { dayOf } from "~/domain/shared/time";
import type { Bilingual, Locale } from "~/i18n/locale";
import type { RowGroup } from "./group-rows";
import type { ProductRow, RowValues } from "./product-rows";
import type { SheetProduct, SheetVariant, StoredProduct } from "./sheet-product";

// What a product becomes once its rows are laid over it.

const NO_TEXT: Bilingual = { en: "", ar: "" };

/** A text that is given in one language serves both, but does not undo a translation. */
function inBoth(en: string | undefined, ar: string | undefined, before = NO_TEXT): Bilingual {
  const isTranslated = before.en !== before.ar && before.en !== "" && before.ar !== "";
  // A name in two scripts can be taken for either language.
  if (isTranslated && !(en && ar) && [before.en, before.ar].includes(en ?? ar ?? "")) return before;
  const other = (locale: Locale): string => (isTranslated ? before[locale] : (en ?? ar ?? before[locale]));
  return { en: en ?? other("en"), ar: ar ?? other("ar") };
}

/** `keys` holds the picture that each file's name stands for. */
export function applyToProduct(
  { head, before }: RowGroup,
  keys: Map<string, PictureKey>,
): Omit<SheetProduct, "category" | "occasions" | "variants"> {
  const values: Partial<RowValues> = head?.values ?? {};
  const { english_description: en, arabic_description: ar } = values;
  return {
    name: inBoth(values.english_name, values.arabic_name, before?.name),
    description: head?.product
      ? inBoth(en, ar, before?.description)
      : { en: en ?? before?.description.en ?? "", ar: ar ?? before?.description.ar ?? "" },
    pictures: picturesAfter(values.image ?? [], before, keys),
    colours: values.colours ?? before?.colours ?? [],
    preparationMinutes: values.preparation_minutes ?? before?.preparationMinutes ?? 0,
    bestSeller: values.most_selling ?? before?.bestSeller ?? false,
    freshPick: values.fresh_pick ?? before?.freshPick ?? false,
    hidden: values.hidden ?? before?.hidden ?? false,
  };
}

/** One file replaces the main picture, and several replace them all. An address changes nothing until it is fetched. */
function picturesAfter(
  names: string[],
  before: StoredProduct | undefined,
  keys: Map<string, PictureKey>,
): PictureKey[] {
  const had = before?.pictures ?? [];
  if (!names.some((name) => keys.has(name))) return had;
  const fetched = (name: string): PictureKey | undefined =>
    had.find((key) => before?.downloads.some(({ url, picture }) => url === name && picture === key));
  const named = names.flatMap((name) => keys.get(name) ?? fetched(name) ?? []);
  return [...new Set(names.length === 1 ? [...named, ...had.slice(1)] : named)];
}

export function applyToVariant(
  row: ProductRow,
  before: SheetVariant | undefined,
  position: number,
  keys: Map<string, PictureKey>,
): SheetVariant {
  const { values } = row;
  const given = <Value>(value: Value | null | undefined, stored: Value | null = null): Value | null =>
    value === undefined ? stored : value;
  const [en, ar] = [values.english_option, values.arabic_option];
  const salePrice = given(values.sale_price, before?.salePrice);
  // The days of a sale that is over must not end a new one before it starts.
  const isNewSale = salePrice !== before?.salePrice && (before?.saleEnds ?? "9999") < dayOf(new Date());
  const days = salePrice === null || isNewSale ? undefined : before;
  return {
    id: before?.id,
    sku: before?.sku ?? values.sku,
    name:
      en || ar
        ? inBoth(en || undefined, ar || undefined, before?.name)
        : en === "" || ar === ""
          ? NO_TEXT
          : (before?.name ?? NO_TEXT),
    price: values.price,
    salePrice,
    saleStarts: given(values.sale_starts, days?.saleStarts),
    saleEnds: given(values.sale_ends, days?.saleEnds),
    stock: given(values.stock, before?.stock),
    picture: keys.get(values.option_image ?? "") ?? before?.picture ?? null,
    position: before?.position ?? position,
    hidden: (values.parent_sku ? values.hidden : undefined) ?? before?.hidden ?? false,
  };
}

/** A picture's address that the shop has yet to fetch. `sku` is there for a variant's. */
export interface Download {
  url: string;
  position: number;
  sku?: string;
}

export function downloadsOf({ head, before, rows }: RowGroup): Download[] {
  const isNew = (url: string, variantId: number | null | undefined): boolean =>
    isPictureUrl(url) && !before?.downloads.some((known) => known.url === url && known.variantId === variantId);
  const own = (head?.values.image ?? [])
    .map((url, position) => ({ url, position }))
    .filter(({ url }) => isNew(url, null));
  const variants = rows.flatMap(({ values: { sku, option_image: url = "" } }) =>
    isNew(url, before?.variants.find((variant) => variant.sku.toUpperCase() === sku)?.id)
      ? { url, position: 0, sku }
      : [],
  );
  return [...own, ...variants];
}
