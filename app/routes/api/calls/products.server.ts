import { z } from "zod";
import { listCategories, listOccasions } from "~/domain/catalog/collections.server";
import { clampPerPage, DEFAULT_SORT, PAGE_STEP, type ProductScope, SORTS } from "~/domain/catalog/listing";
import { allProductsIn, listProductsInFull } from "~/domain/catalog/listings.server";
import type { Product } from "~/domain/catalog/product";
import { findProduct } from "~/domain/catalog/products.server";
import { line, oneOf, optional } from "~/domain/shared/fields";
import { parseId } from "~/domain/shared/ids";
import { LIMITS } from "~/domain/shared/limits";
import { presentProduct, productShape } from "../shapes/catalogue";
import { publicCall } from "../wire/endpoint";
import { found, raise, withId } from "../wire/failure";
import { byId, choice, count, text } from "../wire/fields";

const paging = z.object({
  page: count("Without it the list is whole. A page past the end is empty."),
  per_page: count(`${PAGE_STEP} when left out, and brought within ${PAGE_STEP} to ${LIMITS.productsPerPage}.`),
});
const listing = paging.extend({ sort: choice(optional(oneOf(SORTS)), SORTS, "Newest first when left out.") });

const PRODUCT_LIST = z.object({
  data: z.array(productShape),
  total_pages: z.int().min(1),
  total_count: z.int().min(0).describe("The products on all the pages."),
});

async function listScope(
  origin: string,
  scope: ProductScope,
  { sort = DEFAULT_SORT, page, per_page: perPage = PAGE_STEP }: z.output<typeof listing>,
): Promise<z.input<typeof PRODUCT_LIST>> {
  const present = (products: Product[]): z.input<typeof productShape>[] =>
    products.map((product) => presentProduct(origin, product));
  if (page === undefined) {
    const products = await allProductsIn(scope, sort);
    return { data: present(products), total_pages: 1, total_count: products.length };
  }
  const shown = await listProductsInFull(scope, { sort, page, perPage: clampPerPage(perPage) });
  // A page of the site falls back to the last one. An app that scrolls until a page is empty would never stop.
  return {
    data: shown.page === page ? present(shown.products) : [],
    total_pages: shown.pageCount,
    total_count: shown.total,
  };
}

const PRODUCT_LIST_CALL = { method: "GET", cacheable: "untilChanged", query: listing, answer: PRODUCT_LIST } as const;

export const productCalls = {
  listProducts: publicCall({
    ...PRODUCT_LIST_CALL,
    path: "/products",
    summary: "Every product that shoppers can see",
    handle: ({ origin, query }) => listScope(origin, { kind: "all" }, query),
  }),

  listNewProducts: publicCall({
    ...PRODUCT_LIST_CALL,
    path: "/products/news",
    summary: "The new-products list",
    handle: ({ origin, query }) => listScope(origin, { kind: "all" }, query),
  }),

  getProductOrSortedList: publicCall({
    method: "GET",
    path: "/products/:id_or_sort",
    summary: "One product, or all of them sorted",
    cacheable: "untilChanged",
    params: z.object({ id_or_sort: text(z.string(), `A product's id, or one of: ${SORTS.join(", ")}.`) }),
    query: paging,
    answer: PRODUCT_LIST.partial().extend({ data: z.union([productShape, PRODUCT_LIST.shape.data]) }),
    async handle({ origin, params: { id_or_sort: wanted }, query }) {
      if (/^\d+$/.test(wanted))
        return { data: presentProduct(origin, found(await findProduct(found(parseId(wanted))))) };
      const sort = SORTS.find((known) => known === wanted) ?? raise("sortUnknown");
      return listScope(origin, { kind: "all" }, { ...query, sort });
    },
  }),

  listCatalogProducts: publicCall({
    ...PRODUCT_LIST_CALL,
    path: "/products/catalog/:id",
    summary: "An occasion's products",
    params: byId("The catalog's id."),
    async handle({ origin, params, query }) {
      const { id } = withId(params.id, await listOccasions());
      return listScope(origin, { kind: "occasion", id }, query);
    },
  }),

  listCategoryProducts: publicCall({
    ...PRODUCT_LIST_CALL,
    path: "/products/category/:id",
    summary: "A category's products",
    params: byId("The category's id."),
    async handle({ origin, params, query }) {
      const { id } = withId(params.id, await listCategories());
      return listScope(origin, { kind: "category", id }, query);
    },
  }),

  searchProducts: publicCall({
    ...PRODUCT_LIST_CALL,
    path: "/search",
    summary: "The products whose names or descriptions hold every word",
    query: listing.extend({ q: text(optional(line(100)), "Words in either language. Without any, nothing is found.") }),
    handle: ({ origin, query }) => listScope(origin, { kind: "search", query: query.q ?? "" }, query),
  }),
};
