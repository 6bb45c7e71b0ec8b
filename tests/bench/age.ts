import { send } from "../support/send";
import { growLarge } from "./large-shop";
import { median, printTable, repeat, spread } from "./report";
import { millisecondsOf, open, withShop } from "./shops";

const PAGES = {
  Sales: "/admin/sales",
  "Order search": "/admin?q=Noura",
  "Order search by phone": "/admin?q=0500000321",
  Customers: "/admin/customers",
  "Customer search": "/admin/customers?q=321",
};

/** The owner's pages with 10,000 orders, and with ten times as many orders, products and customers. */
export function measureAge(template) {
  const compare = async (young, old) => {
    const rows = [];
    for (const [Page, path] of Object.entries(PAGES)) {
      const time = (shop) => millisecondsOf(() => open(shop, path, template.staffCookie));
      const pairs = (await repeat(40, async () => [await time(young), await time(old)])).slice(10);
      const [small, large] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
      rows.push({
        Page,
        "10,000, ms": small.toFixed(1),
        "100,000, ms": large.toFixed(1),
        Ratio: (large / small).toFixed(1),
      });
    }
    printTable(rows);

    const known = { "if-none-match": (await send(old.url, "/api/products", {})).headers.etag };
    const unchanged = await repeat(20, () => millisecondsOf(() => send(old.url, "/api/products", { headers: known })));
    printTable([{ "An unchanged /api/products of 5,000, ms": spread(unchanged, 1) }]);
  };
  return withShop(
    template,
    (young) => withShop(template, (old) => compare(young, old), growLarge),
    () => growLarge(0.1),
  );
}
