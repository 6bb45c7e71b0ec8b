import { expect, test } from "../support/browser";

const WIDE = { viewport: { width: 1280, height: 900 } };
const bars = (page) => page.locator(".carousel").getByRole("radio");

async function openWithClock(newShopper, reducedMotion) {
  const shopper = await newShopper({ ...WIDE, reducedMotion });
  await shopper.page.clock.install({ time: 0 });
  await shopper.page.clock.pauseAt(60_000);
  await shopper.visit("/");
  return shopper;
}

test("the bars choose among five slides", async ({ newShopper }) => {
  const shopper = await newShopper(WIDE);
  await shopper.visit("/");
  await expect(bars(shopper.page)).toHaveCount(5);

  await bars(shopper.page).nth(1).check();
  await expect(shopper.page.locator(".carousel").getByRole("link")).toHaveAttribute(
    "href",
    shopper.path("/categories/1"),
  );
});

test("a phone shows one banner, and downloads none of the carousel's large pictures", async ({ newShopper }) => {
  const shopper = await newShopper({ viewport: { width: 360, height: 740 } });
  await shopper.visit("/");
  await expect(shopper.page.locator(".carousel")).toBeHidden();
  await expect(shopper.page.locator(".banner img")).toBeInViewport();
  const sources = await shopper.page
    .locator(".carousel img")
    .evaluateAll((images) => images.map((image) => image.currentSrc));
  expect(sources).toHaveLength(5);
  expect(sources.filter((source) => source.startsWith("http"))).toEqual([]);
});

test("it advances every six seconds, rests under the pointer, and can be paused @scripts", async ({ newShopper }) => {
  const shopper = await openWithClock(newShopper, "no-preference");
  const { page } = shopper;
  await expect(page.locator(".slide").first()).toHaveCSS("transition-duration", "0.5s, 0.5s");
  await page.clock.runFor(5999);
  await expect(bars(page).nth(0)).toBeChecked();
  await page.clock.runFor(1);
  await expect(bars(page).nth(1)).toBeChecked();

  await page.locator(".carousel").hover();
  await shopper.settle();
  await page.clock.runFor(6000);
  await shopper.press("home.pause");
  await page.getByRole("searchbox").click();
  await shopper.settle();
  await page.clock.runFor(6000);
  await expect(bars(page).nth(1)).toBeChecked();
});

test("under reduced motion it stays still, but follows a swipe of ten pixels @scripts", async ({
  newShopper,
  language,
}) => {
  const { page } = await openWithClock(newShopper, "reduce");
  const swipe = async (pixels) => {
    await page.mouse.move(640, 560);
    await page.mouse.down();
    await page.mouse.move(640 + (language === "ar" ? pixels : -pixels), 560);
    await page.mouse.up();
  };
  await page.clock.runFor(6000);
  await swipe(9);
  await expect(bars(page).nth(0)).toBeChecked();
  await swipe(10);
  await expect(bars(page).nth(1)).toBeChecked();
  await swipe(-10);
  await swipe(-10);
  await expect(bars(page).nth(4)).toBeChecked();
});
