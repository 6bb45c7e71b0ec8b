import { formatFullDay } from "~/domain/shared/format";
import { expect, test } from "../support/browser";
import { fillCart, inDays, makeAddress, makeSampleProduct, rowOf, uniquePhone } from "../support/factories";

const ON_A_PHONE = { viewport: { width: 360, height: 740 } };

/** Counts the pages that are loaded from now on. */
function pageCounter({ page }) {
  const pages = [];
  page.on("load", () => pages.push(page.url()));
  return pages;
}

test("a new buyer sends a gift to a phone number in 4 pages and 6 typed fields @no-scripts", async ({
  newShopper,
  shop,
}) => {
  const shopper = await newShopper(ON_A_PHONE);
  await shopper.visit(`/products/${(await shopper.sample("BQ-01")).id}`);
  const pages = pageCounter(shopper);
  let typed = 0;
  const type = (values) => {
    typed += Object.keys(values).length;
    return shopper.fill(values);
  };

  await shopper.press("product.buyNow");
  const sentBefore = shop.log.length;
  await type({ "fields.phone": uniquePhone() });
  await shopper.press("code.send");
  await shopper.expectText("code.demo");
  const codeInTerminal = () =>
    new RegExp(shopper.t("sms.signInCode", { code: "(\\d{6})" })).exec(JSON.stringify(shop.log.slice(sentBefore)))?.[1];
  await expect.poll(codeInTerminal).toBeDefined();
  expect(await shopper.page.content()).not.toContain(codeInTerminal());
  await expect(shopper.field("reset.code")).toHaveAttribute("autocomplete", "one-time-code");
  await type({
    "reset.code": codeInTerminal().replace(/\d/g, (digit) => "٠١٢٣٤٥٦٧٨٩"[digit]),
    "code.name": "Noura Saleh",
  });
  await shopper.press("code.confirm");
  await type({ "destination.recipientName": "Hind", "destination.recipientPhone": "0555000111" });
  await shopper.unfold("checkout.card");
  await type({ "personalize.message": "Thinking of you" });
  const id = await shopper.confirmOrder();

  expect([pages.length, typed]).toEqual([4, 6]);
  expect(await rowOf("orders", id)).toMatchObject({ deliveryType: "gift", buyerName: "Noura Saleh" });
  await expect(shopper.main).toContainText("Thinking of you");
});

test("a returning buyer with a saved address orders in 2 taps, typing nothing @no-scripts", async ({ newShopper }) => {
  const shopper = await newShopper(ON_A_PHONE);
  await makeAddress(await shopper.signIn(), 1, { description: "Green door" });
  await shopper.visit(`/products/${(await shopper.sample("BQ-01")).id}`);
  await shopper.press("product.buyNow");
  await shopper.confirmOrder();
  await expect(shopper.main).toContainText("Green door");
});

test("each choice keeps what was typed, and the order is for the last of them @journey", async ({
  shopper,
  page,
  t,
}) => {
  const customer = await shopper.signIn();
  await makeAddress(customer, 1, { description: "First door" });
  await makeAddress(customer, 2, { description: "Second door" });
  await fillCart(customer, await makeSampleProduct({ price: 10_000 }));
  const pick = async (name) => {
    await shopper.main.getByRole("button", { name }).click();
    await shopper.settle();
    await expect(shopper.main.getByRole("button", { name })).toHaveAttribute("aria-pressed", "true");
  };
  const total = page.locator(".totals-total");

  await shopper.visit("/checkout");
  await shopper.unfold("checkout.card");
  await shopper.fill({ "personalize.message": "Kept all along" });
  await shopper.choose(t("payment.methods.bank_transfer"));
  await pick("Second door");
  await expect(total).toContainText(shopper.money(12_500, true));
  await shopper.press("destination.gift");
  await shopper.fill({ "destination.recipientName": "Hind" });
  await shopper.press("destination.pickup");
  await expect(total).toContainText(shopper.money(10_000, true));
  await shopper.press("destination.gift");
  await expect(shopper.field("destination.recipientName")).toHaveValue("Hind");
  await shopper.press("destination.pickup");
  const branch = shopper.language === "ar" ? "فرع الدمام" : "Dammam Shati";
  await pick(branch);

  // A day that is typed and not yet shown is shown, and nothing is ordered.
  await shopper.unfold("when.later");
  await shopper.fill({ "when.date": inDays(40) });
  await shopper.press("review.confirm");
  await shopper.expectAt("/checkout");
  await expect(shopper.main).toContainText(formatFullDay(t, inDays(40)));

  const id = await shopper.confirmOrder();
  await expect(page.locator(".facts")).toContainText(branch);
  await expect(shopper.main).toContainText("Kept all along");
  expect(await rowOf("orders", id)).toMatchObject({ day: inDays(40), paymentMethod: "bank_transfer" });
});

test("the checkout is finished by keyboard alone @journey", async ({ shopper, page, t }) => {
  await fillCart(await shopper.signIn(), await makeSampleProduct());
  await shopper.visit("/checkout");
  const tabTo = async (control) => {
    for (let presses = 0; presses < 80 && !(await control.and(page.locator(":focus")).count()); presses++)
      await page.keyboard.press("Tab");
    await expect(control).toBeFocused();
  };
  await tabTo(shopper.field("destination.recipientName"));
  await page.keyboard.type("Hind");
  await tabTo(shopper.field("destination.recipientPhone"));
  await page.keyboard.type("0555000111");
  await tabTo(
    shopper.main
      .getByRole("group", { name: t("when.day") })
      .getByRole("button")
      .nth(2),
  );
  await page.keyboard.press("Enter");
  await expect(
    shopper.main
      .getByRole("group", { name: t("when.day") })
      .getByRole("button")
      .nth(2),
  ).toHaveAttribute("aria-pressed", "true");
  await shopper.settle();
  await tabTo(shopper.button("review.confirm"));
  await page.keyboard.press("Enter");
  await shopper.expectToast("order.placed");
});

test("Buy now says what else the cart holds, and the card takes a ready message that is changed later", async ({
  shopper,
}) => {
  const lily = await makeSampleProduct({ name: { en: "Lily", ar: "Lily" } });
  await fillCart(await shopper.signIn(), lily);
  const roses = await shopper.sample("BQ-01");
  await shopper.visit(`/products/${roses.id}`);
  await shopper.expectText("product.buyNowTakesCart");
  await shopper.press("product.buyNow");
  await expect(shopper.main.locator(".notice")).toContainText(["Lily"]);

  await shopper.press("destination.pickup");
  await shopper.unfold("checkout.card");
  await shopper.main.getByLabel("Lily").fill("Dear Noura,");
  for (const ready of [0, 1].map((index) => shopper.main.locator(".ready-messages button").nth(index))) {
    const message = await ready.textContent();
    await ready.click();
    await expect(shopper.main.getByLabel("Lily")).toHaveValue(`Dear Noura,\n${message}`);
    await shopper.settle();
  }
  await shopper.confirmOrder();

  await shopper.follow("order.editMessage");
  await shopper.main.getByLabel("Lily").fill("On second thoughts");
  await shopper.press("form.save");
  await expect(shopper.main).toContainText("On second thoughts");
});

test("a shopper who says when it is wanted sees only what can arrive, and checks out on that day @journey", async ({
  shopper,
  t,
}) => {
  await shopper.signIn();
  const name = `Arch ${uniquePhone().slice(-6)}`;
  const id = await makeSampleProduct({ name: { en: name, ar: name }, preparationMinutes: 4 * 24 * 60 });
  const link = shopper.main.getByRole("link", { name });
  await shopper.visit(`/search?q=${name}`);
  await shopper.unfold("listing.day.question");
  await shopper.main.locator(`[name="day"][value="${inDays(1)}"]`).click();
  await shopper.settle();
  await expect(link).toHaveCount(0);

  await shopper.main.locator(".day-chooser summary").click();
  await shopper.main.getByLabel(t("listing.day.date")).fill(inDays(30));
  await shopper.press("listing.day.show");
  await link.click();
  await shopper.expectAt(`/products/${id}`);
  await shopper.press("product.buyNow");
  await expect(shopper.main).toContainText(formatFullDay(t, inDays(30)));
});
