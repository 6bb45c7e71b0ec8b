import { expect, test } from "../support/browser";
import { rowsOf } from "../support/factories";

const cardsOf = (within) => within.locator(".product-card");

test("home has the ten newest, the eight top-selling, fresh picks, occasions and the gallery", async ({
  shopper,
  t,
}) => {
  await shopper.visit("/");
  const section = (key) =>
    shopper.main.locator("section", { has: shopper.page.getByRole("heading", { name: t(key) }) });
  await expect(cardsOf(section("home.newest"))).toHaveCount(10);
  await expect(cardsOf(section("listing.topSelling"))).toHaveCount(8);
  await expect(cardsOf(section("listing.freshPicks"))).toHaveCount(5);
  await expect(section("home.gallery").locator("img")).toHaveCount(6);
  await section("home.occasions").getByRole("link").first().click();
  await shopper.expectAt("/catalogs/1");
  await expect(shopper.main.getByRole("heading", { level: 1 })).toHaveText(shopper.language === "ar" ? "العيد" : "Eid");
});

test("pages wrap at both ends, grow by twelve, and return to the first when the sort changes", async ({
  shopper,
  page,
}) => {
  const total = (await rowsOf("products")).filter(({ hidden }) => !hidden).length;
  await shopper.visit("/products");
  await shopper.expectText("listing.count", { count: total });
  await shopper.follow("pagination.previous");
  await shopper.expectAt(`/products?page=${Math.ceil(total / 12)}`);
  await shopper.follow("pagination.next");
  await expect(page).toHaveURL(shopper.path("/products"));

  await expect(shopper.link("listing.showFewer")).toHaveCount(0);
  await shopper.follow("listing.showMore");
  await expect(cardsOf(page)).toHaveCount(24);
  await shopper.follow("pagination.page", { page: 2 });
  await shopper.follow("listing.sort.old-to-recent");
  await shopper.expectAt("/products?per_page=24&sort=old-to-recent");

  await shopper.visit("/fresh-picks?per_page=500");
  await shopper.expectText("listing.capped", { productsPerPage: 96 });
  await shopper.visit("/fresh-picks?per_page=1");
  await expect(cardsOf(page)).toHaveCount(12);
  await expect(shopper.link("pagination.previous")).toHaveCount(0);
});

test("search forgives spelling and crosses languages", async ({ shopper, page, t }) => {
  await shopper.visit("/");
  if (shopper.isOnPhone) await shopper.follow("search.title", {}, page.getByRole("banner"));
  const search = async (query) => {
    await page.getByRole("searchbox").fill(query);
    await page.getByRole("searchbox").press("Enter");
    await shopper.expectAt(`/search?${new URLSearchParams({ q: query })}`);
  };

  await search("باقه الاوركيد");
  await expect(cardsOf(page).first()).toContainText((await shopper.sample("BQ-03")).name);
  await search(shopper.language === "ar" ? "taif rose" : "ورد طائفي");
  await expect(cardsOf(page).first()).toContainText((await shopper.sample("BQ-04")).name);
  await search("<b>zzz</b>");
  await expect(shopper.main.getByRole("heading", { level: 1 })).toHaveText(
    t("search.results", { query: "<b>zzz</b>" }),
  );
  await shopper.expectText("listing.empty.search.title");
});

test("the price filter narrows a listing, keeps the sort, and names a bad amount", async ({ shopper, page, t }) => {
  await shopper.visit("/categories/1?sort=price-low-to-high");
  await shopper.main.getByText(t("listing.filters.title")).click();
  await shopper.fill({ "listing.filters.min_price": "٢٢٠", "listing.filters.max_price": "249" });
  await shopper.press("listing.filters.apply");
  await expect(cardsOf(page).locator("strong")).toHaveText([shopper.money(22_900), shopper.money(24_900)]);

  await shopper.fill({ "listing.filters.max_price": "cheap" });
  await shopper.press("listing.filters.apply");
  await shopper.expectError("listing.filters.max_price", "priceInvalid");
  await expect(shopper.field("listing.filters.max_price")).toHaveValue("cheap");
  await shopper.follow("listing.filters.clear");
  await expect(cardsOf(page)).toHaveCount(12);
});

test("a product shows ten related ones, and a sold-out one cannot be bought", async ({ shopper, page }) => {
  await shopper.visit(`/products/${(await shopper.sample("PL-02")).id}`);
  await shopper.expectText("product.soldOutText");
  await expect(shopper.button("product.addToCart")).toHaveCount(0);
  await expect(cardsOf(page)).toHaveCount(10);
});

test("the header's city changes the delivery promise", async ({ shopper, page }) => {
  const [riyadh, jeddah] = shopper.language === "ar" ? ["الرياض", "جدة"] : ["Riyadh", "Jeddah"];
  await shopper.visit(`/products/${(await shopper.sample("BQ-01")).id}`);
  await expect(page.locator(".product-promise")).toContainText(riyadh);
  await page.locator(".top-bar summary", { hasText: riyadh }).click();
  await page.getByRole("button", { name: jeddah }).click();
  await expect(page.locator(".product-promise")).toContainText(jeddah);
});

test("the phone's menu expands its occasions, names the customer and logs out", async ({ newShopper, t }) => {
  const shopper = await newShopper({ viewport: { width: 360, height: 740 } });
  const menu = shopper.page.getByRole("navigation", { name: t("header.menu") });
  const open = () => shopper.page.locator(".mobile-menu > summary").click();
  await shopper.signIn();
  await shopper.visit("/");
  await expect(shopper.page.locator(".top-bar a[href^='tel:']")).toBeInViewport();

  await open();
  await menu.getByText(t("header.occasions")).click();
  await menu.locator("a[href$='/catalogs/2']").click();
  await shopper.expectAt("/catalogs/2");
  await expect(menu).toBeHidden();

  await open();
  await expect(menu.getByRole("link", { name: "Sara" })).toHaveAttribute("href", shopper.path("/profile"));
  await shopper.press("auth.logout", {}, menu);
  await shopper.expectAt("/login");
});

test("a contact message is stored as typed", async ({ shopper }) => {
  const message = `<b>hi</b> =1+1\n${crypto.randomUUID()}`;
  await shopper.visit("/contact-us");
  await shopper.fill({ "fields.name": "Sara", "fields.email": "sara@", "contact.message": message });
  await shopper.press("contact.send");
  await shopper.expectError("fields.email", "emailInvalid");
  await shopper.fill({ "fields.email": `${crypto.randomUUID()}@example.com` });
  await shopper.press("contact.send");
  await shopper.expectText("contact.sent");
  expect(await rowsOf("contactMessages")).toContainEqual(
    expect.objectContaining({ message, locale: shopper.language }),
  );
});

test("the footer leads to the branches and the questions, and shows the shop's numbers", async ({ shopper, page }) => {
  const footer = page.getByRole("contentinfo");
  await shopper.visit("/cards");
  await expect(shopper.main.locator("img")).toHaveCount(6);
  await expect(footer).toContainText(/1010000000.*300000000000003/);

  await shopper.follow("pages.branches", {}, footer);
  await expect(shopper.link("branches.map").first()).toHaveAttribute("href", /query=24\.6949%2C46\.6853$/);
  await shopper.follow("pages.faqs", {}, footer);
  const question = shopper.main.locator("details").first();
  await question.locator("summary").click();
  await expect(question.locator("p").first()).toBeVisible();
});
