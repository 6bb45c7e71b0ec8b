import { expect, test } from "../support/browser";
import { makeOrder, samplePickup, update } from "../support/factories";

test("switching language works both ways, keeps the page and its query, and is remembered", async ({
  shopper,
  page,
}) => {
  const query = `?q=${encodeURIComponent("ورد")}&sort=price-low-to-high`;
  const stops = { ar: ["العربية", "/ar", "rtl"], en: ["English", "", "ltr"] };
  await shopper.visit(`/search${query}`);

  for (const language of shopper.language === "en" ? ["ar", "en"] : ["en", "ar"]) {
    const [name, prefix, direction] = stops[language];
    await shopper.switchLanguage(name);
    await expect(page).toHaveURL(`${prefix}/search${query}`);
    await expect(page.locator("html")).toHaveAttribute("dir", direction);
    await expect(page.locator("html")).toHaveAttribute("lang", language);
    expect(await page.context().cookies()).toMatchObject([{ name: "i18nextLng", value: language }]);

    await page.goto(`/search${query}`);
    await expect(page).toHaveURL(`${prefix}/search${query}`);
    await shopper.settle();
  }
});

test("an invalid form comes back in the shopper's language, with what they typed", async ({ shopper, page, t }) => {
  const roses = await shopper.sample("BQ-01");
  await shopper.visit("/products");
  await shopper.main.getByRole("link", { name: roses.name }).click();
  await shopper.expectAt(`/products/${roses.id}`);
  await shopper.field("product.quantity").fill("100");
  await shopper.press("product.addToCart");

  await shopper.expectAt(`/products/${roses.id}`);
  await shopper.expectError("product.quantity", "quantityRange", { quantity: 99 });
  await expect(shopper.field("product.quantity")).toHaveValue("100");
  await expect(shopper.main.getByRole("alert")).toContainText(t("form.errorSummary"));
  await expect(page.locator("html")).toHaveAttribute("lang", shopper.language);
});

test("a phone number reads left to right, plus sign first", async ({ shopper, page }) => {
  await shopper.visit("/branches");
  const number = page.getByText("+966 11 000 0000");
  const [plus, code, last] = await number.evaluate(({ firstChild: text }) =>
    [0, 1, text.length - 1].map((at) => {
      const range = new Range();
      range.setStart(text, at);
      range.setEnd(text, at + 1);
      return range.getBoundingClientRect().left;
    }),
  );
  expect(plus).toBeLessThan(code);
  expect(code).toBeLessThan(last);
});

test("dates stay Gregorian and Riyadh's on a phone set to Hijri in another zone @scripts", async ({
  newShopper,
  language,
}) => {
  const shopper = await newShopper({
    locale: `${language}-SA-u-ca-islamic-umalqura-nu-arab`,
    timezoneId: "Pacific/Honolulu",
  });
  const id = await makeOrder(await shopper.signIn(), await samplePickup(), 1);
  await update("orders", id, { day: "2027-02-14" });
  await shopper.visit(`/order/${id}`);
  await expect(shopper.main).toContainText(language === "ar" ? "الأحد 14 فبراير 2027" : "Sunday 14 February 2027");
});
