import { expect, test } from "vitest";
import { setFavorite } from "~/domain/favorites/favorites.server";
import {
  fillCart,
  inDays,
  makeCustomer,
  makeOrder,
  makeStaff,
  samplePickup,
  updateVariant,
} from "../support/factories";
import { cookieOf, staffCookieOf, withRunningShop } from "../support/http";
import { queriesOf } from "../support/queries";

const shop = withRunningShop({ DEMO: "1", LOG_LEVEL: "debug" });
const day = inDays(20);

const QUERIES = {
  "/": 13,
  "/products?per_page=48": 7,
  "/search?q=roses": 7,
  "/products/1": 11,
  "/cart": 7,
  "/checkout": 23,
  "/profile/favorites": 5,
  "/profile/my-orders": 10,
  [`/admin?day=${day}`]: 35,
};

test("a signed-in page makes a set number of queries, however much it shows", async () => {
  const customer = await makeCustomer();
  const cookie = `${(await cookieOf(customer)).cookie}; ${(await staffCookieOf(await makeStaff())).cookie}`;
  const countQueries = async () => {
    const counts = {};
    for (const path of Object.keys(QUERIES)) {
      // The first builds the catalogue's indexes.
      await shop.get(path, { cookie });
      const answer = await shop.get(path, { cookie });
      expect([path, answer.status]).toEqual([path, 200]);
      // Loaders that ask for the catalogue's version at the same moment share one query.
      counts[path] = (await queriesOf(shop, answer)).filter((sql) => !sql.includes("catalogue_versions")).length;
    }
    return counts;
  };

  // A counted product in the cart costs the checkout one query, however many there are.
  await updateVariant(1, { stock: 50 });
  for (const productIds of [[1], [2, 3, 5, 6]]) {
    for (const id of productIds) await makeOrder(customer, await samplePickup(day), id);
    for (const id of productIds) await Promise.all([fillCart(customer, id), setFavorite(customer.id, id, true)]);
    expect(await countQueries()).toEqual(QUERIES);
  }
});
