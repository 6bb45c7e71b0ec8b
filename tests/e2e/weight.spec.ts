import { once } from "node:events";
import { createServer, request } from "node:http";
import { localizePath } from "~/i18n/paths";
import { expect, test } from "../support/browser";
import { fillCart } from "../support/factories";
import { weighPage } from "../support/page-weight";
import { Shopper } from "../support/shopper";

/** In bytes as sent: HTML with its stylesheets, and scripts. */
const VISITORS = {
  "/": { markup: 20_000, script: 125_000 },
  "/products": { markup: 14_000, script: 125_000 },
  "/products/1": { markup: 16_000, script: 150_000 },
  "/register": { script: 150_000 },
};
const CUSTOMERS = {
  "/products": { markup: 14_000, script: 125_000 },
  "/checkout": { markup: 14_000, script: 160_000 },
  "/checkout/address": { script: 160_000 },
};

test("pages stay within their byte budgets", { tag: "@scripts" }, async ({ shopper, page, shop, language }) => {
  const check = async (budgets) => {
    for (const [path, budget] of Object.entries(budgets)) {
      const weight = await weighPage(page.context(), shop.url + localizePath(language, path));
      expect(weight.script).toBeGreaterThan(0);
      for (const [name, most] of Object.entries(budget))
        expect.soft(weight[name], `${path} ${name}`).toBeLessThan(most);
    }
  };
  await check(VISITORS);
  await fillCart(await shopper.signIn(), 2);
  await check(CUSTOMERS);
});

test("scripts are fetched only once the first picture has arrived", { tag: "@scripts" }, async ({ shopper, page }) => {
  const scripts = [];
  page.on("request", (request) => request.resourceType() === "script" && scripts.push(request.url()));
  const release = await shopper.hold("**/pictures/*");
  await page.goto(shopper.path("/products/2"), { waitUntil: "domcontentloaded" });
  await expect(shopper.button("product.addToCart")).toHaveCSS("border-top-left-radius", "99px");
  expect(scripts).toEqual([]);
  release();
  await shopper.settle();
  expect(scripts.length).toBeGreaterThan(0);
});

/** The usual shopper would fail the test at the console's first complaint of a lost file. */
async function openListingUnwatched(browser, shop, language) {
  const page = await browser.newPage();
  const shopper = new Shopper(page, language, true, shop.url);
  await shopper.visit("/products");
  return { page, shopper };
}

test("a page whose texts cannot be fetched is loaded whole", { tag: "@scripts" }, async ({
  browser,
  shop,
  language,
}) => {
  const { page, shopper } = await openListingUnwatched(browser, shop, language);
  await page.route("**/assets/gifts-*.js", (route) => route.abort());
  await page.locator(".product-card > a").first().click();
  await shopper.expectText("personalize.addons");
  await page.close();
});

test("a page that was given up does not come back when its texts fail", { tag: "@scripts" }, async ({
  browser,
  shop,
  language,
}) => {
  const { page, shopper } = await openListingUnwatched(browser, shop, language);
  const stalled = new Promise((resolve) => page.route("**/assets/gifts-*.js", resolve));
  await page.locator(".product-card > a").first().click();
  const texts = await stalled;
  await shopper.follow("pages.contact-us", {}, page);
  await shopper.fill({ "contact.message": "Half a thought" });
  await Promise.all([page.waitForEvent("requestfailed"), texts.abort()]);
  await shopper.press("contact.send");
  await shopper.expectError("fields.name", "nameRequired");
  await expect(shopper.field("contact.message")).toHaveValue("Half a thought");
  await page.close();
});

test("a phone with little memory fetches no script, even before it has sent the hint", { tag: "@scripts" }, async ({
  shopper,
  page,
}) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "deviceMemory", { value: 1 }));
  await page.goto(shopper.path("/products"));
  await expect(page.locator("script[type=deferred]")).toHaveCount(1);
  await Promise.all([page.waitForEvent("load"), page.locator(".product-card > a").first().click()]);
  const fetched = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect(new Set(fetched.flatMap((name) => /\.(css|js)$/.exec(name)?.[1] ?? []))).toEqual(new Set(["css"]));
});

test("on a slow connection scripts wait until a field is used, and what is typed meanwhile stays", {
  tag: "@scripts",
}, async ({ shopper, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "connection", { value: { effectiveType: "3g" } }));
  const scripts = [];
  page.on("request", (request) => request.resourceType() === "script" && scripts.push(request.url()));
  await page.goto(shopper.path("/products"));
  await Promise.all([page.waitForEvent("load"), shopper.link("pages.contact-us", {}, page).first().click()]);
  expect(scripts).toEqual([]);

  await shopper.fill({ "contact.message": "Half a thought" });
  await shopper.settle();
  await expect(shopper.field("contact.message")).toHaveValue("Half a thought");
});

/** Adds the header on the way. As an extra header of the browser's, Chromium would drop it at each redirect. */
async function startSavingProxy(shop) {
  const proxy = createServer((incoming, outgoing) => {
    const options = { method: incoming.method, headers: { ...incoming.headers, "save-data": "on" } };
    const relay = (answer) => answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers));
    incoming.pipe(request(shop.url + incoming.url, options, relay).on("error", () => outgoing.destroy()));
  });
  await once(proxy.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${proxy.address().port}`;
}

test("a phone that saves data buys, and keeps its board live, with no script", { tag: "@scripts" }, async ({
  newShopper,
  shop,
}) => {
  const origin = await startSavingProxy(shop);
  const shopper = Object.assign(await newShopper({ baseURL: origin }), { origin, hasScripts: false });
  const scripts = [];
  shopper.page.on("request", (request) => request.resourceType() === "script" && scripts.push(request.url()));
  await shopper.signIn();
  await shopper.visit("/products/2");
  await shopper.press("product.addToCart");
  await shopper.reviewPickup();
  await shopper.confirmOrder();

  await shopper.signInAsStaff();
  await shopper.visit("/admin");
  await expect(shopper.link("admin.board.goStill")).toBeVisible();
  await expect(shopper.page.locator("meta[http-equiv=refresh]")).toHaveCount(1);
  expect(scripts).toEqual([]);
});
