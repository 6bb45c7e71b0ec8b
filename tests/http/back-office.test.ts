import { readdirSync, readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { db } from "~/.server/db/database";
import { LIST_NAMES } from "~/domain/editing/lists";
import { storeUpload } from "~/domain/media/store-upload.server";
import { transferReference } from "~/domain/payments/transfer";
import { saveSettings } from "~/domain/settings/settings.server";
import { issueStaffToken } from "~/domain/staff/sessions.server";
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
} from "../support/factories";
import { asUpload, plainPicture } from "../support/files";
import { cookieOf, staffCookieOf, withRunningShop } from "../support/http";
import { allRoutes, isBackOffice } from "../support/routes";
import { multipart } from "../support/send";
import { translatorFor } from "../support/texts";

const shop = withRunningShop();
const t = translatorFor("en");

const OPEN_TO_ALL = ["/admin/login", "/admin/set-up/:token"];
const OPEN_TO_FLORISTS = /^\/admin(\/?$|\/(orders\/.*|print|day|stock|password|logout)$)/;

let places: object;
let orderId: number;
let sara: object;

beforeAll(async () => {
  await saveSettings({ bank: BANK, openUnpaidOrders: null });
  places = await makePlaces({ capacity: 400 });
  sara = await makeCustomer();
  orderId = await makeOrder(sara, await deliveryChoices(sara, places));
});

/** Each URL of a route: once for each list, in both languages, as a page and as a script's request. */
function urlsOf({ pattern }) {
  const values = { orderId, customerId: sara.id, recordId: 1, deed: "cancel", section: "shop", slug: "faqs" };
  return (pattern.includes(":list") ? LIST_NAMES : ["products"])
    .map((name) => pattern.replace(/:(\w+)\??/g, (_, param) => values[param] ?? name).replace(/\/$/, ""))
    .flatMap((path) => [path, `/ar${path}`, `${path}.data`]);
}

const guarded = () => allRoutes().filter((route) => isBackOffice(route) && !OPEN_TO_ALL.includes(route.pattern));
const attempt = () => ({
  intent: "accept",
  seen: `${orderId}:0`,
  one: `accept/${orderId}:0`,
  nameEn: "X",
  nameAr: "س",
});

async function everything() {
  const tables = (await db().introspection.getTables()).map(({ name }) => name);
  return Promise.all(tables.filter((name) => name !== "outbox").map(rowsOf));
}

describe("who may enter", () => {
  test.each(["a visitor", "a customer", "a customer's token in the staff cookie", "suspended staff"])(
    "every route sends %s to the staff login, and nothing changes",
    async (who) => {
      const headers = {
        "a visitor": {},
        "a customer": await cookieOf(sara),
        "a customer's token in the staff cookie": await staffCookieOf(sara),
        "suspended staff": await staffCookieOf(await makeStaff("owner", { suspended: 1 })),
      }[who];
      const before = await everything();
      expect(guarded().length).toBeGreaterThan(15);
      for (const url of guarded().flatMap(urlsOf)) {
        for (const answer of [await shop.get(url, headers), await shop.post(url, attempt(), headers)]) {
          // A script is told of a redirect in a 202.
          expect([202, 302, 303], url).toContain(answer.status);
          expect(answer.headers.location ?? answer.text, url).toMatch(/\/admin\/login\?next=/);
          expect(answer.text).not.toContain(sara.name);
        }
      }
      expect(await everything()).toEqual(before);
    },
  );

  test("every owner's route refuses a florist, and nothing changes", async () => {
    const florist = await staffCookieOf(await makeStaff("florist"));
    const before = await everything();
    const ownersOnly = guarded().filter(({ pattern }) => !OPEN_TO_FLORISTS.test(pattern));
    expect(ownersOnly.length).toBeGreaterThan(8);
    for (const url of ownersOnly.flatMap(urlsOf)) {
      for (const answer of [await shop.get(url, florist), await shop.post(url, attempt(), florist)]) {
        expect(answer.status, url).toBe(403);
        expect(answer.text).not.toContain(sara.email);
      }
    }
    expect((await shop.get(`/admin/orders/${orderId}/refund`, florist)).status).toBe(403);
    expect((await shop.post(`/admin/orders/${orderId}/refund`, { amount: "1" }, florist)).status).toBe(403);
    expect(await everything()).toEqual(before);
  });

  test("a session in its last hours opens no page, but sends a form that is already open", async () => {
    const { id } = await makeStaff("florist");
    const productId = await makeProduct({ stock: 1 });
    const count = { productId, stock: "7", stockShown: "1" };
    const ended = await staffCookieOf({ token: await issueStaffToken(id, -1) });
    expect((await shop.post("/admin/stock", count, ended)).headers.location).toMatch(/^\/admin\/login/);
    expect((await rowOf("products", productId)).stock).toBe(1);

    const ending = await staffCookieOf({ token: await issueStaffToken(id, 11 * 60) });
    expect((await shop.get("/admin/stock", ending)).headers.location).toMatch(/^\/admin\/login/);
    await shop.post("/admin/stock", count, ending);
    expect((await rowOf("products", productId)).stock).toBe(7);
  });

  test("staff are not customers", async () => {
    const owner = await makeStaff();
    for (const headers of [await staffCookieOf(owner), await cookieOf(owner)]) {
      expect((await shop.get("/profile/my-orders", headers)).headers.location).toMatch(/^\/login/);
    }
  });

  test("staff open a file on an order, but not one still in a cart", async () => {
    const florist = await staffCookieOf(await makeStaff("florist"));
    const { id } = must(await storeUpload(sara.id, "cardPicture", asUpload(await plainPicture())));
    expect((await shop.get(`/files/${id}`, florist)).status).toBe(404);
    await makeOrder(sara, await deliveryChoices(sara, places), undefined, { personalization: { cardPictureId: id } });
    expect((await shop.get(`/files/${id}`, florist)).headers["content-type"]).toBe("image/jpeg");
    expect((await shop.get(`/files/${id}`)).status).toBe(404);
  });
});

test("no script or style of a shopper's page holds the back office's code", () => {
  const assets = "build/client/assets";
  const read = (file) => readFileSync(`${assets}/${file}`, "utf8");
  const source = read(
    readdirSync(assets).find((file) => file.startsWith("manifest-") && read(file).includes("__reactRouterManifest")),
  );
  const { entry, routes } = JSON.parse(source.slice(source.indexOf("{"), source.lastIndexOf("}") + 1));
  const filesOf = (modules) => {
    const files = new Set(
      modules
        .flatMap(({ module, imports, css }) => [module, ...imports, ...css])
        .map((url) => /[^/#]+(?=#?$)/.exec(url)[0]),
    );
    for (const file of files) for (const [, name] of read(file).matchAll(/["`]\.\/([\w.-]+\.js)["`]/g)) files.add(name);
    return [...files].map(read).join();
  };
  const isStaffs = ({ id }) => id.includes("admin");
  const forShoppers = filesOf([entry, ...Object.values(routes).filter((route) => !isStaffs(route))]);
  const forStaff = filesOf(Object.values(routes).filter(isStaffs));

  for (const trace of ["admin.board.", "admin-nav"]) {
    expect(forStaff.includes(trace), trace).toBe(true);
    expect(forShoppers.includes(trace), trace).toBe(false);
  }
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
  const stocks = () => Promise.all(ids.map(async (id) => (await rowOf("products", id)).stock));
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
  await update("products", ids[2], { stock: 4 });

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
  expect(accepted.headers.location).toBe(`${board}&skipped=${ids[7]}`);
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
