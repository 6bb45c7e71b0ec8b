import AxeBuilder from "@axe-core/playwright";
import { listAddresses } from "~/domain/addresses/addresses.server";
import { listCities } from "~/domain/delivery/places.server";
import { test as base, expect } from "../support/browser";
import { fillCart, makeAddress } from "../support/factories";
import { KINGDOM_CENTRE, NEAREST_DOOR, startMapServices } from "../support/map-services";

const test = base.extend({
  services: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const services = await startMapServices();
      await use(services);
      await services.stop();
    },
    { scope: "worker" },
  ],
  shopEnvironment: [({ services }, use) => use(services.environment), { scope: "worker" }],
});

// One worker, since each would start a shop of its own for this file.
test.describe.configure({ mode: "default" });

test.beforeEach(({ services }) => services.reset());

async function openMap(shopper, path = "/profile/addresses") {
  await shopper.visit(path);
  if (shopper.hasScripts) await expect(shopper.page.locator(".leaflet-tile-loaded").first()).toBeVisible();
}

/** Presses the map this many pixels east and south of its centre. */
async function pressMap({ page }, east, south) {
  const frame = page.locator(".map-frame");
  await frame.scrollIntoViewIfNeeded();
  const { width, height } = await frame.boundingBox();
  await frame.click({ position: { x: width / 2 + east, y: height / 2 + south } });
}

async function search(shopper, text) {
  await shopper.field("map.searchLabel").fill(text);
  await shopper.field("map.searchLabel").press("Enter");
}

async function expectAccessible(page) {
  const audit = new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]);
  expect((await audit.analyze()).violations).toEqual([]);
}

async function savedAddress(shopper, customer, toast = "address.created") {
  await shopper.expectToast(toast);
  return (await listAddresses(customer.id))[0];
}

test("Enter searches in the search box and saves elsewhere, and nothing typed is lost", async ({
  shopper,
  page,
  language,
}) => {
  const customer = await shopper.signIn();
  await openMap(shopper);
  await shopper.fill({ "address.buildingNumber": "7" });
  await shopper.field("address.type").selectOption("Office");
  await search(shopper, "kingdom");

  const suggestion = page.getByRole("button", { name: KINGDOM_CENTRE[language] });
  await expect(suggestion).toBeInViewport();
  await expect(page.locator("[aria-invalid], .error-summary")).toHaveCount(0);
  await suggestion.click();
  await expect(shopper.field("address.description")).toHaveValue(KINGDOM_CENTRE[language]);
  await expect(page.locator(".map-pin")).toBeInViewport();

  await shopper.field("address.apartmentNumber").press("Enter");
  const { latitude, longitude, [language]: mapName } = KINGDOM_CENTRE;
  expect(await savedAddress(shopper, customer)).toMatchObject({
    ...{ latitude, longitude, mapName },
    ...{ buildingNumber: "7", type: "Office" },
  });
});

test("at checkout, a press on the zoomed map pins that spot and leaves a typed description alone", async ({
  shopper,
  page,
  language,
}) => {
  const customer = await shopper.signIn();
  await fillCart(customer, (await shopper.sample("BQ-01")).id);
  await openMap(shopper, "/checkout/address");
  await shopper.field("address.description").fill("Green door");
  await shopper.press("map.zoomIn");
  await expect(page.locator('.map-frame [src*="/tiles/14/"]').first()).toBeAttached();
  await shopper.settle();
  await pressMap(shopper, 100, 50);
  await expect(page.locator(".map-pinned")).toContainText(NEAREST_DOOR[language]);

  await shopper.press("address.save");
  expect(await savedAddress(shopper, customer)).toMatchObject({
    // At zoom 14 a pixel is 0.0000858 degrees wide and, in Riyadh, 0.000078 high.
    latitude: expect.closeTo(24.7097, 3),
    longitude: expect.closeTo(46.6839, 3),
    mapName: NEAREST_DOOR[language],
    description: "Green door",
  });
});

test("a saved pin is shown, can be removed, and is replaced by a location left in the box", async ({
  shopper,
  page,
  services,
}) => {
  const customer = await shopper.signIn();
  const [city] = await listCities();
  const id = await makeAddress(customer, city.id, { latitude: 24.7433, longitude: 46.7728, mapName: "Al Hamra" });
  await page.setViewportSize({ width: 320, height: 640 });
  await openMap(shopper, `/profile/addresses/${id}`);
  await expect(page.locator(".map-pinned")).toContainText("Al Hamra24.7433, 46.7728");
  await expect(page.locator(".map-pin")).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

  await shopper.press("map.removePin");
  await expect(page.locator(".map-pin")).toHaveCount(0);
  await search(shopper, "https://maps.app.goo.gl/AbC123");
  await shopper.expectText("map.notices.shortLink");
  await shopper.press("address.update");
  expect(await savedAddress(shopper, customer, "address.updated")).toMatchObject({
    latitude: null,
    mapName: null,
    description: "Olaya Street, green door\nhttps://maps.app.goo.gl/AbC123",
  });
  expect(services.asked).toEqual([]);

  await openMap(shopper, `/profile/addresses/${id}`);
  await shopper.field("map.searchLabel").fill("٢٤٫٦٢٠٧، ٤٦٫٦٨٨٨");
  await shopper.press("address.update");
  expect(await savedAddress(shopper, customer, "address.updated")).toMatchObject({
    latitude: 24.6207,
    longitude: 46.6888,
    description: expect.stringContaining("Olaya Street, green door"),
  });
});

test("when tiles and geocoder fail the page says so, and the address still saves", async ({
  shopper,
  page,
  services,
  t,
}) => {
  Object.assign(services, { tiles: "broken", geocoder: "broken" });
  const customer = await shopper.signIn();
  await shopper.visit("/profile/addresses");
  await expect(
    page.getByText(t(shopper.hasScripts ? "map.tilesFailed" : "map.noTiles"), { exact: true }),
  ).toBeVisible();
  await pressMap(shopper, 0, 0);
  await search(shopper, "Al Malqa");
  await shopper.expectText("map.notices.searchFailed");

  await shopper.field("address.description").fill("Green door");
  await shopper.press("address.save");
  expect(await savedAddress(shopper, customer)).toMatchObject({ latitude: null, description: "Green door" });
});

test("suggestions, the keyboard and the device's location each set the pin", { tag: "@scripts" }, async ({
  shopper,
  page,
  language,
}) => {
  const requested = [];
  page.on("request", (request) => requested.push(request.url()));
  await shopper.signIn();
  await shopper.visit("/profile/general-info");
  expect(requested.filter((url) => /leaflet|tiles/.test(url))).toEqual([]);

  await openMap(shopper);
  await shopper.field("map.searchLabel").pressSequentially("king");
  const suggestion = page.getByRole("button", { name: KINGDOM_CENTRE[language] });
  await expect(suggestion).toBeVisible();
  await expectAccessible(page);
  await suggestion.press("Enter");
  await expect(shopper.field("address.description")).toHaveValue(KINGDOM_CENTRE[language]);

  await page.getByRole("application").press("Enter");
  await expect(shopper.field("address.description")).toHaveValue(NEAREST_DOOR[language]);

  await page.context().grantPermissions(["geolocation"]);
  await page.context().setGeolocation({ latitude: 21.5433, longitude: 39.1728 });
  await shopper.press("map.useMyLocation");
  await expect(page.locator(".map-pinned")).toContainText(`${NEAREST_DOOR[language]}21.5433, 39.1728`);
});

test("if Leaflet never arrives, the plain tiles go on working", { tag: "@scripts" }, async ({
  shopper,
  page,
  language,
}) => {
  await page.route("**/leaflet-map*.js", (route) => route.abort("internetdisconnected"));
  await shopper.signIn();
  await shopper.visit("/profile/addresses");
  await pressMap(shopper, 0, 0);
  await expect(shopper.field("address.description")).toHaveValue(NEAREST_DOOR[language]);
  await expect(page.locator(".map-pinned")).toContainText(/24\.713\d*, 46\.675/);
  await expectAccessible(page);
});
