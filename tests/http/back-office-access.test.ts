import { readdirSync, readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { db } from "~/.server/platform/db/database";
import { issueStaffToken } from "~/domain/staff/sessions.server";
import { storeUpload } from "~/domain/uploads/store-upload.server";
import { LIST_NAMES } from "~/domain/workflows/editing/lists";
import {
  deliveryChoices,
  makeCustomer,
  makeOrder,
  makePlaces,
  makeProduct,
  makeStaff,
  must,
  rowsOf,
  variantOf,
} from "../support/factories";
import { asUpload, plainPicture } from "../support/files";
import { cookieOf, staffCookieOf, withRunningShop } from "../support/http";
import { allRoutes, isBackOffice } from "../support/routes";

const shop = withRunningShop();

const OPEN_TO_ALL = ["/admin/login", "/admin/set-up/:token"];
const OPEN_TO_FLORISTS = /^\/admin(\/?$|\/(orders\/.*|print|day|stock|password|logout)$)/;

let places: object;
let orderId: number;
let sara: object;

beforeAll(async () => {
  places = await makePlaces();
  sara = await makeCustomer();
  orderId = await makeOrder(sara, await deliveryChoices(sara, places));
});

/** Each URL of a route: once for each list, in both languages, as a page and as a script's request. */
function urlsOf({ pattern }) {
  const values = { orderId, customerId: sara.id, recordId: 1, action: "cancel", section: "shop", slug: "faqs" };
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
    expect((await variantOf(productId)).stock).toBe(1);

    const ending = await staffCookieOf({ token: await issueStaffToken(id, 11 * 60) });
    expect((await shop.get("/admin/stock", ending)).headers.location).toMatch(/^\/admin\/login/);
    await shop.post("/admin/stock", count, ending);
    expect((await variantOf(productId)).stock).toBe(7);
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
