import { weighPage } from "../support/page-weight";
import { PHONE, withBrowser } from "./phone";
import { kilobytes, printTable } from "./report";
import { CATALOGUE_PAGES, inBothLanguages, withShop } from "./shops";

const VISITOR_PAGES = { ...CATALOGUE_PAGES, Register: "/register" };
const CUSTOMER_PAGES = {
  "Listing, signed in": CATALOGUE_PAGES.Listing,
  "Product, signed in": CATALOGUE_PAGES.Product,
  Cart: "/cart",
  Checkout: "/checkout",
  Address: "/profile/addresses",
};

export function measureWeight(template) {
  return withShop(template, (shop) =>
    withBrowser(async (browser) => {
      const weigh = async (path, cookies, extraHTTPHeaders) => {
        const context = await browser.newContext({ ...PHONE, extraHTTPHeaders });
        await context.addCookies(cookies);
        return weighPage(context, shop.url + path).finally(() => context.close());
      };
      const [name, value] = template.customerCookie.split("=");
      const rows = [];
      for (const [pages, cookies] of [
        [VISITOR_PAGES, []],
        [CUSTOMER_PAGES, [{ name, value, url: shop.url }]],
      ]) {
        for (const { Page, path } of inBothLanguages(pages)) {
          const usual = await weigh(path, cookies);
          const saving = await weigh(path, cookies, { "Save-Data": "on" });
          rows.push({
            Page,
            "HTML and CSS, kB": kilobytes(usual.markup),
            "JavaScript, kB (files)": `${kilobytes(usual.script)} (${usual.scriptCount})`,
            "Pictures, kB": kilobytes(usual.image),
            "Save-Data: JavaScript": kilobytes(saving.script),
            "Save-Data: pictures": kilobytes(saving.image),
          });
        }
      }
      printTable(rows);
    }),
  );
}
