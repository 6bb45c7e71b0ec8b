import { localizePath } from "~/i18n/paths";
import { expect, test } from "../support/browser";
import { fillCart } from "../support/factories";
import { weighPage } from "../support/page-weight";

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
