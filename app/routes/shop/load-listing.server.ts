import { promiseToChosenCity } from "~/.server/web/city";
import type { RouteArgs } from "~/.server/web/connection";
import { localized, translator } from "~/.server/web/i18n";
import { countParam, queryOf } from "~/.server/web/respond";
import type { FilterState } from "~/components/catalog/filters";
import type { ListingData } from "~/components/catalog/listing-page";
import { COLOURS } from "~/domain/catalog/colours";
import {
  clampPerPage,
  DEFAULT_SORT,
  type ListingOptions,
  PAGE_STEP,
  type ProductScope,
  SORTS,
} from "~/domain/catalog/listing";
import { listProducts } from "~/domain/catalog/listings.server";
import { parseId } from "~/domain/shared/ids";
import { parseRiyals } from "~/domain/shared/money";

/** Reads the sort, page and filter from the URL. Whatever makes no sense there falls back to its default. */
export async function loadListing(args: RouteArgs, scope: ProductScope): Promise<ListingData> {
  const query = queryOf(args);
  const sort = SORTS.find((known) => known === query.get("sort")) ?? DEFAULT_SORT;
  const wantedPerPage = countParam(args, "per_page") ?? PAGE_STEP;
  const perPage = clampPerPage(wantedPerPage);
  const { bounds, price } = readPriceFilter(args);

  const colour = COLOURS.find((known) => known === query.get("colour"));
  const occasionId = parseId(query.get("occasion"));
  const promise = await promiseToChosenCity(args);
  const listing = await listProducts(scope, {
    canArrive: promise.canArrive,
    colour,
    occasionId,
    sort,
    page: countParam(args, "page") ?? 1,
    perPage,
    ...bounds,
  });
  const products = localized(args, listing.products.map(promise));
  const filters = { ...price, isSet: price.isSet || (colour ?? occasionId) !== undefined };
  // Within one occasion there is no other to choose.
  const facets = { ...listing.facets, ...(scope.kind === "occasion" && { occasionIds: [] }) };
  return { ...listing, products, sort, perPage, isCapped: wantedPerPage > perPage, filters, facets };
}

function readPriceFilter(args: RouteArgs): {
  bounds: Pick<ListingOptions, "minPrice" | "maxPrice">;
  price: FilterState;
} {
  const t = translator(args);
  const price: FilterState = { isSet: false, errors: {} };
  const [minPrice, maxPrice] = (["min_price", "max_price"] as const).map((name) => {
    const typed = queryOf(args).get(name)?.trim();
    if (!typed) return undefined;
    price.isSet = true;
    const amount = parseRiyals(typed);
    if (amount === undefined) price.errors[name] = t("problems.priceInvalid");
    return amount;
  });
  if (minPrice !== undefined && maxPrice !== undefined && minPrice > maxPrice) {
    return { bounds: {}, price: { ...price, errors: { max_price: t("problems.priceRange") } } };
  }
  return { bounds: { minPrice, maxPrice }, price };
}
