import { getCart } from "~/domain/cart/cart.server";
import { expect, test } from "../support/browser";
import { fillCart, makeAddress } from "../support/factories";

/** Opens a page as a slow phone has it at first. Returns the function that lets its scripts arrive. */
async function visitEarly(shopper, path) {
  const release = await shopper.hold("**/assets/*.js");
  await shopper.page.goto(shopper.path(path));
  return async () => {
    release();
    await shopper.settle();
    await shopper.page.unrouteAll();
  };
}

function changeEveryField(main) {
  for (const field of main.querySelectorAll("input, textarea, select")) {
    if (field.disabled || field.type === "hidden" || field.type === "file") continue;
    if (field.type === "radio") field.checked = true;
    else if (field.type === "checkbox") field.checked = !field.checked;
    else if (field.options) field.selectedIndex = field.options.length - 1;
    else field.value = field.type === "date" ? "1990-03-25" : "7";
  }
}

const shownValues = (main) =>
  [...main.querySelectorAll("input:not([type=hidden], [type=file]), textarea, select")].map((field) =>
    [field.name, field.value, field.checked].join(),
  );

test.describe("@scripts", () => {
  test("what is entered while the scripts load is still there once they run", async ({ shopper }) => {
    const customer = await shopper.signIn({ bio: "Loves tulips" });
    await shopper.signInAsStaff();
    await makeAddress(customer, 1);
    await fillCart(customer, 1);
    const [line] = (await getCart(customer.id)).lines;

    for (const path of [
      ...["/products/1", `/cart/${line.id}`, "/checkout", "/checkout/address", "/profile/general-info"],
      ...["/contact-us", "/admin/products/1", "/admin/pages/faqs"],
    ]) {
      const letScriptsArrive = await visitEarly(shopper, path);
      const before = await shopper.main.evaluate(shownValues);
      await shopper.main.evaluate(changeEveryField);
      const entered = await shopper.main.evaluate(shownValues);
      expect(entered, path).not.toEqual(before);
      await letScriptsArrive();
      expect.soft(await shopper.main.evaluate(shownValues), path).toEqual(entered);
    }
  });

  test("a quantity that was typed and left is saved when they arrive", async ({ shopper, page }) => {
    const roses = await shopper.sample("BQ-01");
    await fillCart(await shopper.signIn(), roses.id);
    const letScriptsArrive = await visitEarly(shopper, "/cart");
    await shopper.field("cart.quantityOf", roses).fill("3");
    await shopper.field("cart.coupon").focus();
    await letScriptsArrive();
    await expect(page.locator(".totals-total")).toContainText(shopper.money(74_700, true));
  });
});
