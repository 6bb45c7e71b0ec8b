import { beforeAll, expect, test } from "vitest";
import { loadOrder } from "~/domain/orders/load-orders.server";
import { findStaffOrder } from "~/domain/orders/staff-orders.server";
import { inDays, makePlaces, makeProduct, makeStaff, must, rowsOf, uniqueEmail } from "../support/factories";
import { staffCookieOf, withRunningShop } from "../support/http";
import { edit, enter, entryFor, lineOf } from "../support/staff-orders";
import { Visitor } from "../support/visitor";

const shop = withRunningShop();

let places: object;
let owner: object;
let visitor: Visitor;

beforeAll(async () => {
  [places, owner] = [await makePlaces(), await makeStaff("owner", { name: "Reem" })];
  visitor = new Visitor([shop.url]).holding(await staffCookieOf(owner));
});

const press = (page, value, typed = {}) =>
  visitor.send(
    page.form("order"),
    typed,
    page.form("order").buttons.find((button) => button.value === value),
  );

test("a shop with one branch and no drivers sees none of the extra", async () => {
  const id = await enter(entryFor(places, [await lineOf(await makeProduct())]), owner);
  for (const path of [
    `/admin?day=${inDays(2)}`,
    `/admin/orders/${id}`,
    "/admin/stock",
    "/admin/sales",
    "/admin/staff/new",
    "/admin/slots/new",
    "/admin/cities/new",
  ])
    expect(
      (await visitor.open(path)).words.replace(/City or branch|Driver’s slip|Choose.*Driver/g, ""),
      path,
    ).not.toMatch(/branch|zone|driver/i);
});

test("a slip in one field keeps the others, and only the save button places the order", async () => {
  const product = await makeProduct({ sku: "TULIP-1", name: { en: "Tulips", ar: "توليب" } });
  const before = (await rowsOf("orders")).length;
  let page = await press(await visitor.open("/admin/orders/new"), "update", {
    phone: "12",
    name: "Caller",
    description: "Green door",
    find: "tulip-1",
  });
  const quantity = Object.keys(page.form("order").values).find((name) => name.startsWith("quantity"));
  page = await press(page, "save", { [quantity]: "two" });
  expect([page.status, page.form("order").values]).toMatchObject([
    400,
    { phone: "12", name: "Caller", description: "Green door", [quantity]: "two" },
  ]);
  page = await press(page, "save", { phone: "٠٥٥٥٠٠٠١٢٣", [quantity]: "٢" });
  expect([page.words.includes("The total is now 200"), (await rowsOf("orders")).length]).toEqual([true, before]);
  page = await press(page, "save");
  expect(await findStaffOrder(Number(page.path.split("/").pop()))).toMatchObject({
    buyer: { phone: "+966555000123" },
    lines: [{ productId: product, quantity: 2 }],
  });
});

test("two people's edits of one order are merged, and the second is told before it is saved", async () => {
  const id = await enter(entryFor(places, [await lineOf(await makeProduct())]), owner);
  const [line] = (await loadOrder(id)).lines;
  const stale = await visitor.open(`/admin/orders/${id}/edit`);
  must(await edit(id, owner, async ([first]) => [{ ...first, quantity: 3 }, await lineOf(await makeProduct())]));
  const merged = await press(stale, "save", { [`message-${line.id}`]: "With love" });
  expect([merged.status, merged.words.includes("Someone else has just changed")]).toEqual([409, true]);
  await press(merged, "save");
  expect((await loadOrder(id)).lines).toMatchObject([
    { quantity: 3, personalization: { message: "With love" } },
    { quantity: 1 },
  ]);
});

test("the log says who changed a price, a stock, a setting and a member, and who refunded, with no password in it", async () => {
  const productId = await makeProduct({ stock: 5 });
  const save = async (path, typed) => visitor.send((await visitor.open(path)).form("edit"), typed);
  await save(`/admin/products/${productId}`, { price: "120" });
  await visitor.submit("/admin/stock", { productId, stock: "9", stockShown: "5" });
  await save("/admin/settings/payment", { openUnpaidOrders: "7" });
  await save("/admin/staff/new", { name: "Faisal", email: uniqueEmail(), password: "a long passphrase" });
  const id = await enter(entryFor(places, [await lineOf(productId)], { isPaid: true }), owner);
  await visitor.submit(`/admin/orders/${id}/refund`, { amount: "5", seenLeft: 14_500 });

  const expected = {
    prices: "Price: from 100 to 120",
    stock: "Stock: from 5 to 9",
    settings: "from 3 to 7",
    staff: "Faisal",
    refunds: "5.00",
  };
  for (const [area, text] of Object.entries(expected)) {
    const words = (await visitor.open(`/admin/log?area=${area}`)).words.replace(/[\u2068\u2069]/g, "");
    expect([words.includes(text), words.includes("Reem")], words).toEqual([true, true]);
  }
  expect(JSON.stringify(await rowsOf("auditLog"))).not.toContain("passphrase");
});
