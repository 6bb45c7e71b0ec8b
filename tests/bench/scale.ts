import { update } from "../support/factories";
import { growLarge } from "./large-shop";
import { median, printTable, repeat, spread } from "./report";
import { inBothLanguages, withDatabase, withShop } from "./shops";

const WARM_UPS = 100;
const REQUESTS = 200;
const EDITS = 9;

async function millisecondsFor(url, cookie) {
  const startedAt = performance.now();
  const response = await fetch(url, { headers: { cookie }, redirect: "manual" });
  await response.arrayBuffer();
  if (response.status !== 200) throw new Error(`${url} answered ${response.status}`);
  return performance.now() - startedAt;
}

/** Times the first visit after a renaming, which rebuilds the indexes and renders the page, and must show the new name. */
function measureEdits(shop) {
  let edits = 0;
  const afterEdit = async (path) => {
    const [, id] = /id="product-(\d+)"/.exec(await (await fetch(shop.url + path)).text());
    const nameEn = `Renamed ${++edits} times`;
    await update("products", id, { nameEn });
    const startedAt = performance.now();
    const page = await (await fetch(shop.url + path, { headers: { "Accept-Encoding": "br" } })).text();
    if (!page.includes(nameEn)) throw new Error(`${path} does not show the edit`);
    return performance.now() - startedAt;
  };
  return withDatabase({ DATA_DIR: shop.dataDir }, async () => {
    const rows = [];
    for (const [Page, path] of Object.entries({ Listing: "/products", Search: "/search?q=roses" })) {
      rows.push({ "First visit after an edit": Page, "Large, ms": spread(await repeat(EDITS, () => afterEdit(path))) });
    }
    printTable(rows);
  });
}

/** Both shops have the same customer and the same day's work, so each page shows as much in one as in the other. */
export function measureScale(template) {
  const cookie = `${template.customerCookie}; ${template.staffCookie}`;
  const pages = [
    ...inBothLanguages({ Listing: "/products", Category: "/categories/1", Occasion: "/catalogs/1" }),
    { Page: "Search, en", path: "/search?q=roses" },
    { Page: "Search, ar", path: `/ar/search?q=${encodeURIComponent("ورد")}` },
    ...inBothLanguages({ Product: "/products/1", Checkout: "/checkout", "My Orders": "/profile/my-orders" }),
    ...inBothLanguages({ Board: `/admin?day=${template.day}` }),
  ];
  const compare = async (sample, large) => {
    const rows = [];
    for (const { Page, path } of pages) {
      const pair = async () => [
        await millisecondsFor(sample.url + path, cookie),
        await millisecondsFor(large.url + path, cookie),
      ];
      const pairs = (await repeat(WARM_UPS + REQUESTS, pair)).slice(WARM_UPS);
      const [small, big] = [0, 1].map((side) => median(pairs.map((times) => times[side])));
      rows.push({ Page, "Sample, ms": small.toFixed(1), "Large, ms": big.toFixed(1), Ratio: (big / small).toFixed(2) });
    }
    printTable(rows);
    await measureEdits(large);
  };
  return withShop(template, (sample) => withShop(template, (large) => compare(sample, large), growLarge));
}
