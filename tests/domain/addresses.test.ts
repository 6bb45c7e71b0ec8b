import { beforeEach, expect, test } from "vitest";
import { deleteAddress, findAddress, listAddresses, saveAddress } from "~/domain/addresses/addresses.server";
import { clearFavorites, favoriteProductIds, setFavorite } from "~/domain/favorites/favorites.server";
import { withFreshDatabase } from "../support/database";
import { makeAddress, makeCustomer, makePlaces, makeProduct, must, update } from "../support/factories";

withFreshDatabase();

let sara: { id: number; phone: string };
let cityId: number;
const defaults = async () => (await listAddresses(sara.id)).filter(({ isDefault }) => isDefault).map(({ id }) => id);
const input = (values = {}) => ({ cityId, phone: sara.phone, description: "Changed", isDefault: false, ...values });

beforeEach(async () => {
  sara = await makeCustomer();
  ({ cityId } = await makePlaces());
});

test("an address saved for a gift is never the default", async () => {
  const hers = await makeAddress(sara, cityId, { recipientName: "Huda", isDefault: true });
  expect(await defaults()).toEqual([]);
  const own = await makeAddress(sara, cityId);
  must(await saveAddress(sara.id, input({ isDefault: true }), hers));
  expect(await defaults()).toEqual([own]);
  must(await deleteAddress(sara.id, own));
  expect(await listAddresses(sara.id)).toMatchObject([{ recipientName: "Huda", isDefault: false }]);
});

test("the same form sent twice saves one address", async () => {
  const [first, second] = await Promise.all([1, 2].map(() => saveAddress(sara.id, input())));
  expect([second, (await listAddresses(sara.id)).length]).toEqual([first, 1]);
});

test("a pin beyond its city's reach is refused", async () => {
  await update("cities", cityId, { latitude: 18.2, longitude: 42.5, reachKm: 60 });
  expect((await saveAddress(sara.id, input({ latitude: 18.3, longitude: 42.73 }))).ok).toBe(true);
  expect(await saveAddress(sara.id, input({ latitude: 21.54, longitude: 39.17 }))).toMatchObject({
    code: "pointOutsideCity",
  });
});

test("there is always exactly one default address", async () => {
  const first = await makeAddress(sara, cityId);
  const second = await makeAddress(sara, cityId);
  expect(await defaults()).toEqual([first]);
  const third = await makeAddress(sara, cityId, { isDefault: true });
  expect(await defaults()).toEqual([third]);
  must(await saveAddress(sara.id, input({ isDefault: false }), third));
  expect(await defaults()).toEqual([first]);
  must(await deleteAddress(sara.id, first));
  expect(await defaults()).toEqual([second]);

  await Promise.all([1, 2, 3].map(() => makeAddress(sara, cityId, { isDefault: true })));
  expect(await defaults()).toHaveLength(1);
});

test("an edit replaces every field, and half a point is no point", async () => {
  const id = await makeAddress(sara, cityId, { type: "Office", buildingNumber: "7", latitude: 24.7, longitude: 46.6 });
  must(await saveAddress(sara.id, input({ latitude: 24.7 }), id));
  expect(await findAddress(sara.id, id)).toMatchObject({
    description: "Changed",
    type: "Home",
    buildingNumber: null,
    latitude: null,
  });
});

test("an unknown city and a fifty-first address are refused", async () => {
  expect((await saveAddress(sara.id, input({ cityId: 999 }))).code).toBe("cityRequired");
  for (let made = 0; made < 50; made++) await makeAddress(sara, cityId);
  expect((await saveAddress(sara.id, input())).code).toBe("tooManyAddresses");
});

test("another customer can neither see, change nor delete an address", async () => {
  const id = await makeAddress(sara, cityId);
  const before = await findAddress(sara.id, id);
  const other = await makeCustomer();
  expect(await findAddress(other.id, id)).toBeUndefined();
  expect((await saveAddress(other.id, input(), id)).code).toBe("notFound");
  expect((await deleteAddress(other.id, id)).code).toBe("notFound");
  expect(await findAddress(sara.id, id)).toEqual(before);
});

test("favourites are one customer's own, newest first, and a repeat changes nothing", async () => {
  const [rose, tulip, other] = [await makeProduct(), await makeProduct(), await makeCustomer()];
  for (const id of [rose, tulip, rose]) must(await setFavorite(sara.id, id, true));
  await setFavorite(other.id, rose, false);
  await clearFavorites(other.id);
  expect(await favoriteProductIds(sara.id)).toEqual([tulip, rose]);

  await update("products", tulip, { hidden: 1 });
  expect(await favoriteProductIds(sara.id)).toEqual([rose]);
  expect((await setFavorite(other.id, tulip, true)).code).toBe("productUnavailable");
});
