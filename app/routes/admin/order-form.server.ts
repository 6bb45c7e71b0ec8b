import type * as z from "zod/mini";
import { readBody } from "~/.server/web/body";
import type { RouteArgs } from "~/.server/web/connection";
import { currentDraft } from "~/.server/web/drafts";
import { parseForm, plainFields } from "~/.server/web/forms";
import { localized } from "~/.server/web/i18n";
import { runAgainOnRepeat } from "~/.server/web/post-claims";
import { pathAndQuery } from "~/.server/web/respond";
import type { Match, OrderFormView } from "~/components/admin/entry/order-form";
import { ORDER_FORM } from "~/components/admin/entry/order-form";
import type { Totals } from "~/domain/cart/totals";
import { lineTotal } from "~/domain/cart/totals";
import { sellableOf } from "~/domain/catalog/product";
import { findProducts } from "~/domain/catalog/products.server";
import { itemValue, lineField, lineIndexes } from "~/domain/checkout/staff-form";
import type { StaffLine } from "~/domain/checkout/staff-lines.server";
import { visibleRows } from "~/domain/shared/curated.server";
import { LIMITS } from "~/domain/shared/limits";
import type { Refusal } from "~/domain/shared/result";
import { newSecret } from "~/domain/shared/secrets.server";
import { cleanLine, foldForSearch, toLatinDigits } from "~/domain/shared/text";
import { searchAllProducts } from "~/domain/workflows/editing/product-store.server";
import { localizePath } from "~/i18n/paths";

// Staff build an order over several posts of one form. Nothing is stored meanwhile: each answer is the form again.

export type OrderValues = Record<string, string>;

const MOST_MATCHES = 12;
/** Above any line's id, which is the index of a line that the order has already. */
const FIRST_NEW_INDEX = 2 ** 31;

export interface Posted {
  values: OrderValues;
  isSaving: boolean;
  /** What the search box found. */
  matches?: Match[];
}

/** Reads the form, and carries out its button: `set:name:value`, `add:item`, `remove:index`, `update` or `save`. */
export async function readOrderForm(args: RouteArgs): Promise<Posted> {
  const { press = "", ...values } = Object.fromEntries(
    [...plainFields((await readBody(args)).fields)].map(([name, value]) => [name, String(value)]),
  );
  const [verb, first = "", ...rest] = press.split(":");
  if (verb === "set" && first in values) values[first] = rest.join(":");
  if (verb === "remove") delete values[lineField("item", Number(first))];
  const matches = verb !== "add" && values.find?.trim() ? await search(args, values.find) : undefined;
  const [only, another] = verb === "update" ? (matches ?? []) : [];
  const added = verb === "add" ? [first, ...rest].join(":") : another ? undefined : only?.item;
  if (added) addLine(values, added);
  if (verb !== "save") runAgainOnRepeat(args);
  return { values, isSaving: verb === "save", matches: added ? undefined : matches };
}

function addLine(values: OrderValues, item: string): void {
  const indexes = lineIndexes(values);
  const same = item.startsWith("custom")
    ? undefined
    : indexes.find((index) => values[lineField("item", index)] === item);
  if (same === undefined && indexes.length >= LIMITS.cartLines) return;
  const index = same ?? Math.max(FIRST_NEW_INDEX, ...indexes) + 1;
  const before = same === undefined ? 0 : Number(toLatinDigits(values[lineField("quantity", index)] ?? "")) || 0;
  // A line that was removed may have left its other fields under this index.
  if (same === undefined)
    for (const part of ["name", "price", "message"] as const) delete values[lineField(part, index)];
  Object.assign(values, {
    find: "",
    [lineField("item", index)]: item,
    [lineField("quantity", index)]: String(before + 1),
  });
}

async function search(args: RouteArgs, typed: string): Promise<Match[]> {
  const { rows } = await searchAllProducts(1, typed.slice(0, 100));
  const goods = (await findProducts(rows.map(({ id }) => id))).flatMap((product) =>
    product.variants.map((variant) => ({ ...sellableOf(product, variant), sku: variant.sku })),
  );
  const bySku = goods.filter(({ sku }) => sku === cleanLine(typed).toUpperCase());
  const addons = (await visibleRows("addons")).filter(({ nameEn, nameAr }) =>
    foldForSearch(`${nameEn} ${nameAr}`).includes(foldForSearch(typed)),
  );
  const matches = [
    ...(bySku.length > 0 ? bySku : goods).slice(0, MOST_MATCHES).map(({ variantId: id, name, price, stock }) => ({
      item: itemValue({ kind: "variant", id }),
      name,
      price,
      stock,
    })),
    ...addons.slice(0, MOST_MATCHES).map((addon) => ({
      item: itemValue({ kind: "addon", id: addon.id }),
      name: { en: addon.nameEn, ar: addon.nameAr },
      price: addon.price,
      stock: null,
    })),
  ];
  return localized(args, matches);
}

/** Reads every field that can be read, so that one slip does not blank the page. */
export function readWhatIsSound<Value>(
  args: RouteArgs,
  values: OrderValues,
  schema: z.ZodMiniType<Value>,
): { value: Value; errors: Record<string, string[]> } {
  const errors = errorsOf(args, values, schema);
  return {
    value: schema.parse(Object.fromEntries(Object.entries(values).filter(([name]) => !(name in errors)))),
    errors,
  };
}

export function errorsOf(
  args: RouteArgs,
  values: OrderValues,
  schema: z.ZodMiniType,
  refusal?: Refusal,
): Record<string, string[]> {
  const fields = new FormData();
  for (const [name, value] of Object.entries(values)) fields.set(name, value);
  const reply = parseForm(args, fields, schema).refuse(...(refusal ? [refusal] : []));
  return Object.fromEntries(Object.entries(reply.data.error ?? {}).map(([name, messages]) => [name, messages ?? []]));
}

/** The parts of the page that entering and changing an order have in common. */
export function formView(
  args: RouteArgs,
  { values, matches }: Posted,
  { lines, totals }: { lines: StaffLine[]; totals: Totals },
  errors: Record<string, string[]>,
): OrderFormView {
  const shown = lineIndexes(values).map((index) => {
    const line = lines.find((one) => one.index === index);
    return {
      index,
      isCustom: values[lineField("item", index)]?.startsWith("custom") ?? false,
      goods:
        line && localized(args, { name: line.name, price: line.price, total: lineTotal(line), addons: line.addons }),
    };
  });
  return { renderKey: newSecret(), values, errors, lines: shown, matches, totals };
}

/** What the form held when its page was left, to log in again or to change language. */
export async function valuesOfDraft(args: RouteArgs): Promise<OrderValues | undefined> {
  const draft = await currentDraft(args);
  const isOwn = draft?.page === localizePath("en", pathAndQuery(args.request)) && draft.values.formId === ORDER_FORM;
  return isOwn
    ? Object.fromEntries(Object.entries(draft.values).map(([name, value]) => [name, String(value)]))
    : undefined;
}
