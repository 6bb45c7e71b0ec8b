import { expect, test } from "vitest";
import { setFavorite } from "~/domain/favorites/favorites.server";
import { fillCart, inDays, makeCustomer, makeOrder, makeStaff, samplePickup } from "../support/factories";
import { cookieOf, staffCookieOf, withRunningShop } from "../support/http";
import { queriesOf } from "../support/queries";

const shop = withRunningShop({ DEMO: "1", LOG_LEVEL: "debug" });
const day = inDays(20);

const QUERIES = {
  "/": 20,
  "/products?per_page=48": 13,
  "/search?q=roses": 14,
  "/products/1": 17,
  "/cart": 11,
  "/checkout": 15,
  "/profile/favorites": 9,
  "/profile/my-orders": 14,
  [`/admin?day=${day}`]: 26,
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
      counts[path] = (await queriesOf(shop, answer)).length;
    }
    return counts;
  };

  for (const productIds of [[1], [2, 3, 5, 6]]) {
    for (const id of productIds) await makeOrder(customer, await samplePickup(day), id);
    for (const id of productIds) await Promise.all([fillCart(customer, id), setFavorite(customer.id, id, true)]);
    expect(await countQueries()).toEqual(QUERIES);
  }
});
