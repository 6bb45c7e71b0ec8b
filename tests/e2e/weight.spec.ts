import { localizePath } from "~/i18n/paths";
import { expect, test } from "../support/browser";
import { fillCart } from "../support/factories";
import { weighPage } from "../support/page-weight";
import { Shopper } from "../support/shopper";

/** In bytes as sent: HTML with its stylesheets, and scripts. */
const VISITORS = {
  "/": { markup: 20_000, script: 125_000 },
  "/products": { markup: 14_000, script: 125_000 },
  "/products/1": { markup: 14_000, script: 150_000 },
  "/register": { script: 150_000 },
};
const CUSTOMERS = {
  "/checkout": { script: 150_000 },
  "/checkout/address": { script: 150_000 },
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

test("a page whose texts cannot be fetched is loaded whole", { tag: "@scripts" }, async ({
  browser,
  shop,
  language,
}) => {
  const page = await browser.newPage();
  const shopper = new Shopper(page, language, true, shop.url);
  await shopper.visit("/products");
  await page.route("**/assets/gifts-*.js", (route) => route.abort());
  await page.locator(".product-card > a").first().click();
  await shopper.expectText("personalize.addons");
  await page.close();
});

test("a phone that saves data buys, and keeps its board live, with no script", { tag: "@scripts" }, async ({
  newShopper,
}) => {
  const shopper = await newShopper({ extraHTTPHeaders: { "Save-Data": "on" } });
  Object.assign(shopper, { hasScripts: false });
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
