import { listAddresses } from "~/domain/addresses/addresses.server";
import { expect, test } from "../support/browser";

test("with tiles and geocoder off the page says so, and a pasted link still sets the pin", async ({ shopper }) => {
  const customer = await shopper.signIn();
  await shopper.visit("/profile/addresses");
  await shopper.expectText("map.tilesOff");
  await shopper.expectText("map.pasteHint");

  await shopper.field("map.pasteLabel").fill("Al Olaya");
  await shopper.press("map.search");
  await shopper.expectText("map.notices.searchOff");
  await shopper.field("map.pasteLabel").fill("https://maps.apple.com/?ll=24.7136,46.6753&q=Home");
  await shopper.press("map.search");
  await shopper.expectText("map.pinned");

  await shopper.press("address.save");
  await shopper.expectError("address.description", "descriptionRequired");
  await shopper.field("address.description").fill("Green door");
  await shopper.press("address.save");
  await shopper.expectToast("address.created");
  expect(await listAddresses(customer.id)).toMatchObject([{ latitude: 24.7136, longitude: 46.6753, mapName: null }]);
});
