import { accountCalls } from "./calls/account.server";
import { addressCalls } from "./calls/addresses.server";
import { cartCalls } from "./calls/cart.server";
import { checkoutCalls } from "./calls/checkout.server";
import { collectionCalls } from "./calls/collections.server";
import { contactCalls } from "./calls/contact.server";
import { couponCalls } from "./calls/coupon.server";
import { favoriteCalls } from "./calls/favorites.server";
import { fileCalls } from "./calls/files.server";
import { orderCalls } from "./calls/orders.server";
import { placeCalls } from "./calls/places.server";
import { productCalls } from "./calls/products.server";
import { type Endpoint, type ListedEndpoint, publicCall } from "./wire/endpoint";
import { openApiDocument } from "./wire/openapi";

const getOpenApi = publicCall({
  method: "GET",
  path: "/openapi.json",
  summary: "This document",
  cacheable: true,
  answer: { mediaTypes: ["application/json"] },
  handle: async ({ origin }) => Response.json(openApiDocument(ENDPOINTS, origin)),
});

const SECTIONS: Record<string, Record<string, Endpoint>> = {
  Account: accountCalls,
  Catalogue: { ...productCalls, ...collectionCalls },
  Delivery: placeCalls,
  Favorites: favoriteCalls,
  Addresses: addressCalls,
  Cart: { ...cartCalls, ...couponCalls },
  Orders: { ...checkoutCalls, ...orderCalls },
  Files: fileCalls,
  Shop: { ...contactCalls, getOpenApi },
};

/** Every call. Dispatch, the OpenAPI document and the tests all read this one table. */
export const ENDPOINTS: ListedEndpoint[] = Object.entries(SECTIONS).flatMap(([section, calls]) =>
  Object.entries(calls).map(([name, call]) => ({ ...call, name, section })),
);
