import AxeBuilder from "@axe-core/playwright";
import { matchPath } from "react-router";
import { db } from "~/.server/db/database";
import { chooseInDraft } from "~/domain/checkout/draft.server";
import { setFavorite } from "~/domain/favorites/favorites.server";
import { findOrder } from "~/domain/orders/orders.server";
import en from "~/i18n/en";
import routes from "~/routes";
import { expect, test } from "../support/browser";
import { fillCart, makeAddress, makeOrder, makeOverdue, must, sampleGift, samplePickup } from "../support/factories";
import { flatten } from "../support/texts";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
const RAW_TEXTS = [
  ...flatten(en).flatMap(([key]) => (key.includes(".") ? key.replace(/_\w+$/, "") : [])),
  "{{",
  "undefined",
  "NaN",
  "[object",
];

const VISITOR_PAGES = [
  ...[
    "/",
    "/products",
    "/categories/1",
    "/catalogs/1",
    "/fresh-picks",
    "/top-selling-products",
    "/search",
    "/search?q=rose",
  ],
  ...["/products/1", "/1/1", "/wishlist", "/branches", "/cards", "/gallery", "/contact-us", "/about-us", "/faqs"],
  ...["/shipping-policy", "/privacy-policy", "/terms-conditions", "/login", "/register", "/forgot-password"],
  ...["/sign-in/unknown", "/no/such/page"],
];

async function customerPages(customer) {
  const address = await makeAddress(customer, 1);
  const order = await makeOrder(customer, await samplePickup(), 1);
  const personalization = { cardDesignId: 1, message: "كل عام وأنتِ بخير", link: "https://album.example/a" };
  const extras = { personalization, addons: [{ addonId: 4, quantity: 2 }] };
  const roses = await db().selectFrom("products").select("id").where("sku", "=", "BQ-01").executeTakeFirst();
  const present = await findOrder(customer.id, await makeOrder(customer, await sampleGift(), roses.id, extras));
  await makeOverdue(present.id);
  const [{ id: lineId, giftToken }] = present.lines;
  const cartLine = await fillCart(customer, roses.id, 1, extras);
  await setFavorite(customer.id, 1, true);
  must(await chooseInDraft(customer.id, await samplePickup(), ({ slot }) => slot));
  const tabs = ["general-info", "my-orders", "password-manager", "favorites", "addresses", "payment-method", "my-data"];
  return [
    ...["", "/address", "/when", `/card/${lineId}`].map((page) => `/order/${present.id}${page}`),
    ...["", "/when", "/decline"].map((page) => `/receive/${present.gift.token}${page}`),
    `/gift/${giftToken}`,
    ...[
      "/cart",
      `/cart/${cartLine}`,
      "/checkout",
      "/checkout/address",
      "/checkout/when",
      "/checkout/payment",
      "/checkout/review",
    ],
    ...[...tabs, `addresses/${address}`, `addresses/${address}/delete`].map((tab) => `/profile/${tab}`),
    ...[
      `/order/${order}`,
      `/order/${order}/cancel`,
      `/order/${order}/invoice`,
      "/track-order",
      `/track-order/${order}`,
    ],
  ];
}

/** The path of every route that draws a page. */
function pagePatterns(entries, parent = "") {
  return entries.flatMap(({ path = "", file, children }) => {
    const pattern = `${parent}/${path}`.replace("ar?", "").replace(/\/+/g, "/");
    return children ? pagePatterns(children, pattern) : file.endsWith(".tsx") ? [pattern] : [];
  });
}

test("every page is accessible, translated, unbroken and fits 320 px @scripts", async ({ shopper, page }) => {
  test.setTimeout(400_000);
  const usualSize = page.viewportSize();
  const checked = new Set();

  async function inspect(path) {
    await shopper.visit(path);
    expect.soft(new URL(page.url()).pathname, path).toBe(shopper.path(path).split("?")[0]);
    await page.locator("main details").evaluateAll((folds) => folds.map((fold) => fold.setAttribute("open", "")));
    const { violations } = await new AxeBuilder({ page }).withTags(WCAG_22_AA).analyze();
    expect
      .soft(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        path,
      )
      .toEqual([]);
    await expect.soft(page.getByRole("heading", { level: 1 }), path).toHaveCount(1);

    const { words, urls } = await page.evaluate(() => ({
      words: [
        document.title,
        ...[...document.querySelectorAll("header, main, footer")].map((part) => part.textContent),
        ...[...document.querySelectorAll("[aria-label], [alt], [placeholder]")].map(
          (item) => item.ariaLabel ?? item.alt ?? item.placeholder,
        ),
      ].join(" "),
      urls: [...document.querySelectorAll("a[href], img, link[href]")].map(
        (item) => item.href ?? (item.currentSrc || item.src),
      ),
    }));
    expect
      .soft(
        RAW_TEXTS.filter((raw) => words.includes(raw)),
        path,
      )
      .toEqual([]);
    for (const url of urls.filter(
      (link) => link.startsWith(shopper.origin) && !link.includes("#") && !checked.has(link),
    )) {
      checked.add(url);
      if (!url.includes("/no/such/page"))
        expect.soft((await page.request.get(url)).status(), `${url} on ${path}`).toBe(200);
    }

    await page.setViewportSize({ width: 320, height: 640 });
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(320);
    await page.setViewportSize(usualSize);
  }

  for (const path of VISITOR_PAGES) await inspect(path);
  const ownPages = await customerPages(await shopper.signIn());
  for (const path of ownPages) await inspect(path);

  const walked = [...VISITOR_PAGES, ...ownPages];
  expect(pagePatterns(routes).filter((pattern) => !walked.some((path) => matchPath(pattern, path)))).toEqual([]);
});
