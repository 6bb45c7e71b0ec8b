import { beforeEach, expect, test } from "vitest";
import { deleteAddress, saveAddress } from "~/domain/addresses/addresses.server";
import { removeLine } from "~/domain/cart/change-cart.server";
import { amendLine } from "~/domain/cart/write-line.server";
import { evaluateCheckout } from "~/domain/checkout/checkout.server";
import { chooseInDraft, confirmDraft, getDraft } from "~/domain/checkout/draft.server";
import { hashReview } from "~/domain/checkout/review.server";
import { withFreshDatabase } from "../support/database";
import {
  deliveryChoices,
  fillCart,
  HOUR,
  makeAddress,
  makeCustomer,
  makePlaces,
  makeProduct,
  must,
  rowsOf,
  update,
} from "../support/factories";

withFreshDatabase();

let sara: object;
let places: object;
let choices: object;
let lineId: number;

const choose = async (change) => must(await chooseInDraft(sara.id, change, ({ destination }) => destination));

beforeEach(async () => {
  [sara, places] = [await makeCustomer(), await makePlaces()];
  lineId = await fillCart(sara, await makeProduct(), 1, { personalization: { message: "For Huda" } });
  choices = await deliveryChoices(sara, places);
  await choose(choices);
});

async function review() {
  const { key, choices: chosen } = await getDraft(sara.id);
  const checkout = await evaluateCheckout(sara.id, chosen);
  return { key, expectedTotal: checkout.totals.total, reviewed: hashReview(checkout), locale: "en" };
}

const editAddress = (description) =>
  saveAddress(sara.id, { cityId: places.cityId, phone: sara.phone, description }, choices.destination.addressId);

test.each([
  [
    "another product at the same price",
    () => removeLine(sara.id, lineId).then(async () => fillCart(sara, await makeProduct())),
    "goodsChanged",
  ],
  ["another message", () => amendLine(sara.id, lineId, { personalization: { message: "For Reem" } }), "goodsChanged"],
  ["an edited address", () => editAddress("Elsewhere"), "placeChanged"],
  ["a new default address", () => makeAddress(sara, places.cityId, { isDefault: true }), "placeChanged"],
  ["other hours", () => update("slots", places.citySlotId, { ends: 22 * HOUR }), "timeChanged"],
])("%s since the review places nothing, and is named", async (_name, change, code) => {
  const seen = await review();
  await change();
  expect(await confirmDraft(sara, seen)).toMatchObject({ code: "checkoutChanged", also: [{ code }] });
  expect(await rowsOf("orders")).toEqual([]);
  must(await confirmDraft(sara, await review()));
});

test("checkout follows a new default address or a deleted one, and keeps one that was chosen over the default", async () => {
  const chosen = async () => (await getDraft(sara.id)).choices.destination.addressId;
  const first = choices.destination.addressId;
  const second = await makeAddress(sara, places.cityId, { isDefault: true });
  expect(await chosen()).toBe(second);
  await choose({ destination: { deliveryType: "address", addressId: first } });
  expect(await chosen()).toBe(first);
  must(await deleteAddress(sara.id, first));
  expect(await chosen()).toBe(second);
});
