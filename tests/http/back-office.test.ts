import { beforeAll, expect, test } from "vitest";
import { transferReference } from "~/domain/orders/payments/transfer";
import { saveSettings } from "~/domain/settings/settings.server";
import { storeUpload } from "~/domain/uploads/store-upload.server";
import { LIST_NAMES } from "~/domain/workflows/editing/lists";
import {
  BANK,
  deliveryChoices,
  giftChoices,
  inDays,
  makeAddon,
  makeCustomer,
  makeOrder,
  makePlaces,
  makeProduct,
  makeStaff,
  must,
  rowOf,
  rowsOf,
  update,
  updateVariant,
  variantOf,
} from "../support/factories";
import { asUpload, plainPicture } from "../support/files";
import { staffCookieOf, withRunningShop } from "../support/http";
import { multipart } from "../support/send";
import { translatorFor } from "../support/texts";

const shop = withRunningShop();
const t = translatorFor("en");

let places: object;
let sara: object;

beforeAll(async () => {
  await saveSettings({ bank: BANK, openUnpaidOrders: null });
  places = await makePlaces({ capacity: 400 });
  sara = await makeCustomer();
});

test("the slip and the card of an anonymous gift hold neither its sender nor a price", async () => {
  const florist = await staffCookieOf(await makeStaff("florist"));
  const buyer = await makeCustomer({ name: "Secret Admirer" });
  const roses = await makeProduct({ price: 43_700 });
  const id = await makeOrder(buyer, giftChoices(places, { anonymous: true }), roses, {
    personalization: { message: "Guess who" },
  });

  const { text } = await shop.get(`/admin/print?orders=${id}`, florist);
  for (const part of ["Guess who", "Noura", "Driver’s slip", "Substitute a similar one"]) expect(text).toContain(part);
  const withoutCodes = text.replace(/M\d+[ ,]\d+h[^"\\]*|\/assets\/[\w.-]+/g, "");
  for (const secret of ["Secret Admirer", buyer.phone.slice(4), "43700", "437.00", "437\u00a0SAR"]) {
    expect(withoutCodes).not.toContain(secret);
  }
});

test("the driver's slip lists add-ons", async () => {
  const roses = await makeProduct();
  const addonId = await makeAddon((await rowOf("products", roses)).categoryId);
  const id = await makeOrder(sara, await deliveryChoices(sara, places), roses, { addons: [{ addonId, quantity: 2 }] });
  const { text } = await shop.get(`/admin/print?orders=${id}&only=slip`, await staffCookieOf(await makeStaff()));
  expect(text).toContain(`${t("cart.addonLine", { name: (await rowOf("addons", addonId)).nameEn, quantity: 2 })}</p>`);
});

test("the board tells cash from a transfer, and an empty day leads to the next with work", async () => {
  const florist = await staffCookieOf(await makeStaff("florist"));
  await makeOrder(sara, await deliveryChoices(sara, places, inDays(21)));
  await makeOrder(sara, giftChoices(places, {}, inDays(21)));
  await update("orders", await makeOrder(sara, giftChoices(places, {}, inDays(21))), { status: 3 });
  const { text } = await shop.get(`/admin?day=${inDays(21)}`, florist);
  for (const words of ["Cash on delivery</span>", "Awaiting transfer</span>", "Not paid</span>", "2 open of 3"])
    expect(text).toContain(words);
  expect((await shop.get(`/admin?day=${inDays(20)}`, florist)).text).toMatch(
    new RegExp(`day=${inDays(21)}"[^>]*>Next open orders`),
  );
});

test("a receipt to check leads its order's page, and is shown where the payment is confirmed", async () => {
  const florist = await staffCookieOf(await makeStaff("florist"));
  const id = await makeOrder(sara, giftChoices(places));
  const { id: receiptId } = must(await storeUpload(sara.id, "cardPicture", asUpload(await plainPicture())));
  await update("orders", id, { receiptId });
  expect((await shop.get(`/admin/orders/${id}`, florist)).text).toMatch(/class="button"[^>]*>Mark as paid.*>Reject</);
  const { text } = await shop.get(`/admin/orders/${id}/paid`, florist);
  for (const part of [`href="/files/${receiptId}"`, transferReference(id)]) expect(text).toContain(part);
});

test("one Save writes the changed stocks, all or none, and undoes no sale", async () => {
  const florist = await staffCookieOf(await makeStaff("florist"));
  const ids = [];
  while (ids.length < 3) ids.push(await makeProduct({ stock: 5, sku: `COUNTED-${ids.length}` }));
  const stocks = () => Promise.all(ids.map(async (id) => (await variantOf(id)).stock));
  const save = (...typed) =>
    shop.post(
      "/admin/stock?q=counted",
      ids.flatMap((id, row) => [
        ["listed", id],
        [`stockShown-${id}`, 5],
        [`stock-${id}`, typed[row]],
      ]),
      florist,
    );
  await updateVariant(ids[2], { stock: 4 });

  const refused = await save("9", "many", "5");
  const posted = (name) => /value="(.*?)"/.exec(new RegExp(`<input[^>]*name="${name}"[^>]*>`).exec(refused.text)[0])[1];
  expect([refused.status, await stocks()]).toEqual([400, [5, 5, 4]]);
  expect([...ids.map((id) => `stock-${id}`), `stockShown-${ids[2]}`].map(posted)).toEqual(["9", "many", "5", "5"]);

  await save("9", "", "5");
  expect(await stocks()).toEqual([9, null, 4]);
  await shop.post("/admin/stock", { productId: ids[1], stock: "2" }, florist);
  expect(await stocks()).toEqual([9, 2, 4]);
});

test("the list of coupons gives a fixed discount its currency", async () => {
  const owner = await staffCookieOf(await makeStaff());
  await shop.post("/admin/coupons/new", { code: "TWENTY", reduction: "20" }, owner);
  expect((await shop.get("/admin/coupons", owner)).text).toContain("<bdi>20\u00a0SAR</bdi>");
});

test("300 orders of one day are on one board, and are accepted and printed as one batch", async () => {
  const florist = await staffCookieOf(await makeStaff("florist"));
  const choices = await deliveryChoices(sara, places, inDays(9));
  const roses = await makeProduct();
  const ids = [];
  while (ids.length < 300) ids.push(await makeOrder(sara, choices, roses));
  await update("orders", ids[7], { status: 3 });

  const board = `/admin?day=${inDays(9)}`;
  expect((await shop.get(board, florist)).text.match(/id="order-\d+"/g)).toHaveLength(300);
  const ticks = ids.map((id) => ["order", `${id}:0`]);
  const accepted = await shop.post(board, [...ticks, ["task", "accept"]], florist);
  expect(accepted.headers.location).toBe(`${board}&batch=299&skipped=${ids[7]}`);
  expect((await rowsOf("orders")).filter(({ status }) => status === 5)).toHaveLength(299);

  const printing = await shop.post(board, [...ticks, ["task", "print"]], florist);
  expect((await shop.get(printing.headers.location, florist)).text.match(/sheet slip"/g)).toHaveLength(299);
  expect((await shop.get(`/admin/print?orders=${ids[7]}`, florist)).text).toMatch(
    /class="stamp">Cancelled.*Nothing to collect/,
  );
});

test("bad input is refused in words, and a form keeps what was typed", async () => {
  const owner = await staffCookieOf(await makeStaff());
  const odd = [
    "?day=2027-02-30",
    "?day=9999-12-31",
    "?page=99999999999999999999",
    "?q=%25_'%00",
    "?status=9&type=x&city=-1&flag=constructor",
  ];
  for (const page of ["/admin", "/admin/day", "/admin/sales", "/admin/stock", "/admin/customers", "/admin/products"]) {
    for (const query of [...odd, "?day=0000-01-01"])
      expect((await shop.get(page + query, owner)).status, page + query).toBe(200);
  }
  for (const path of [
    "/admin/nope",
    "/admin/constructor",
    "/admin/products/0",
    "/admin/orders/99999",
    "/admin/print",
    "/admin/settings/x",
  ]) {
    expect((await shop.get(path, owner)).status, path).toBe(404);
  }
  for (const name of LIST_NAMES) expect((await shop.post(`/admin/${name}/new`, {}, owner)).status, name).toBe(400);

  const fields = { nameEn: "Moon <b>", nameAr: "قمر", pictureFile: Buffer.from("not a picture") };
  const refused = await shop.post("/ar/admin/cards/new", multipart(fields), owner);
  expect(refused.text).toContain('value="Moon &lt;b&gt;"');
  expect(refused.text).toContain("JPEG");
  expect(await rowOf("cardDesigns", 1)).toBeUndefined();
  expect(shop.log.filter(({ level }) => level === "error")).toEqual([]);
});
