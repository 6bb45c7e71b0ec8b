import { readdirSync, readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { db } from "~/.server/platform/db/database";
import { assignDriver } from "~/domain/orders/drivers.server";
import { STATUS } from "~/domain/orders/status";
import { issueStaffToken } from "~/domain/staff/sessions.server";
import { storeUpload } from "~/domain/uploads/store-upload.server";
import { LIST_NAMES } from "~/domain/workflows/editing/lists";
import {
  deliveryChoices,
  inDays,
  makeCustomer,
  makeOrder,
  makePlaces,
  makeProduct,
  makeStaff,
  must,
  rowOf,
  rowsOf,
  variantOf,
} from "../support/factories";
import { asUpload, plainPicture } from "../support/files";
import { cookieOf, staffCookieOf, withRunningShop } from "../support/http";
import { allRoutes, isBackOffice } from "../support/routes";
import { enter, entryFor, lineOf } from "../support/staff-orders";

const shop = withRunningShop();

const OPEN_TO_ALL = ["/admin/login", "/admin/set-up/:token", "/admin/demo/:token"];
const OPEN_TO = {
  florist: /^\/admin(\/?$|\/(orders\/(?!.*refund$).*|print|drivers|day|stock|stock\/:variantId|password|logout)$)/,
  driver: /^\/admin\/(run|password|logout)$/,
};

let places: object;
let orderId: number;
let sara: object;

beforeAll(async () => {
  places = await makePlaces();
  sara = await makeCustomer();
  orderId = await makeOrder(sara, await deliveryChoices(sara, places));
});

/** Each URL of a route: once for each list, and for the first also in Arabic and as a script's request. */
function urlsOf({ pattern }) {
  const values = {
    orderId,
    customerId: sara.id,
    recordId: 1,
    variantId: 1,
    action: "cancel",
    section: "shop",
    slug: "faqs",
  };
  return (pattern.includes(":list") ? LIST_NAMES : ["products"])
    .map((name) => pattern.replace(/:(\w+)\??/g, (_, param) => values[param] ?? name).replace(/\/$/, ""))
    .flatMap((path, index) => (index === 0 ? [path, `/ar${path}`, `${path}.data`] : path));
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
  return Promise.all(tables.filter((name) => name !== "outbox" && name !== "claims").map(rowsOf));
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

  test.each(["florist", "driver"])("every route that is not a %s's refuses one, and nothing changes", async (role) => {
    const member = await staffCookieOf(await makeStaff(role));
    const before = await everything();
    const closed = guarded().filter(({ pattern }) => !OPEN_TO[role].test(pattern));
    expect(closed.length).toBeGreaterThan(8);
    for (const url of closed.flatMap(urlsOf)) {
      const [read, posted] = [await shop.get(url, member), await shop.post(url, attempt(), member)];
      // A driver who opens the back office is led to their run.
      expect(
        [
          read.headers.location?.endsWith("/admin/run") || /\/admin\/run"/.test(read.status === 202 && read.text)
            ? 403
            : read.status,
          posted.status,
        ],
        url,
      ).toEqual([403, 403]);
      expect(read.text + posted.text).not.toContain(sara.name);
    }
    expect(await everything()).toEqual(before);
  });

  test.each(["owner", "florist", "driver"])("every route that is a %s's lets one in", async (role) => {
    const member = await staffCookieOf(await makeStaff(role));
    const open = guarded().filter(
      ({ pattern }) =>
        (OPEN_TO[role]?.test(pattern) ?? true) && !(role === "florist" && pattern.includes(":variantId")),
    );
    for (const [url] of open.map(urlsOf)) {
      const { status, headers } = await shop.get(url, member);
      expect([status === 403, /login/.test(headers.location ?? "")], url).toEqual([false, false]);
    }
  });

  test("another branch's order, and its files, do not exist for staff who are tied to a branch", async () => {
    const elsewhere = await makePlaces();
    const stranger = await staffCookieOf(await makeStaff("florist", { branchIds: String(elsewhere.branchId) }));
    const colleague = await staffCookieOf(await makeStaff("florist", { branchIds: String(places.branchId) }));
    const { id: fileId } = must(await storeUpload(sara.id, "cardPicture", asUpload(await plainPicture())));
    await makeOrder(sara, await deliveryChoices(sara, places), undefined, {
      personalization: { cardPictureId: fileId },
    });
    const before = await everything();
    const ofOrder = guarded()
      .filter(({ pattern }) => pattern.includes(":orderId") && OPEN_TO.florist.test(pattern))
      .flatMap(urlsOf);
    for (const url of [...ofOrder, `/admin/print?orders=${orderId}`, `/files/${fileId}`]) {
      expect((await shop.get(url, stranger)).status, url).toBe(404);
      expect([404, 405], url).toContain((await shop.post(url, attempt(), stranger)).status);
    }
    for (const url of [
      `/admin?q=${orderId}`,
      `/admin?day=${inDays(2)}`,
      "/admin?flag=new",
      `/admin?branch=${places.branchId}&flag=new`,
    ]) {
      expect(
        [
          (await shop.get(url, stranger)).text.includes(sara.name),
          (await shop.get(url, colleague)).text.includes(sara.name),
        ],
        url,
      ).toEqual([false, true]);
    }
    expect((await shop.post("/admin?index", attempt(), stranger)).headers.location).toContain(`skipped=${orderId}`);
    expect(
      (await shop.post("/admin/day", { intent: "close", slot: `${inDays(2)}/${places.citySlotId}` }, stranger)).status,
    ).toBe(403);
    expect(await everything()).toEqual(before);
    expect((await shop.get(`/files/${fileId}`, colleague)).status).toBe(200);
    expect((await shop.get(`/files/${fileId}`, await staffCookieOf(await makeStaff("driver")))).status).toBe(404);
  });

  test("a driver sees and closes only their own stops, with no gift's price or sender", async () => {
    const [owner, own, other] = [await makeStaff(), await makeStaff("driver"), await makeStaff("driver")];
    const gift = {
      handover: "gift",
      method: "terminal",
      name: "Secret Sender",
      recipientName: "Hind",
      recipientPhone: "+966522222222",
      description: "Blue gate",
    };
    const id = await enter(entryFor(places, [await lineOf(await makeProduct({ price: 77_700 }))], gift), owner);
    must(await assignDriver(await rowOf("orders", id), own.id, owner));
    const runOf = async (driver) => (await shop.get("/admin/run", await staffCookieOf(driver))).text;
    const deliver = async (driver) =>
      (await shop.post("/admin/run", { intent: "delivered", orderId: id, cash: 0 }, await staffCookieOf(driver)))
        .status;
    expect(await runOf(own)).toContain("Blue gate");
    expect(await runOf(own)).not.toMatch(/Secret Sender|77700|777\sSAR|777\.00/);
    expect([
      (await runOf(other)).includes("Blue gate"),
      await deliver(other),
      (await rowOf("orders", id)).status,
    ]).toEqual([false, 409, STATUS.accepted]);
    expect(await deliver(own)).toBe(303);
    expect(await runOf(own)).not.toMatch(/Blue gate|Hind|522222222/);
    expect((await shop.get(`/admin/demo/${own.token}`)).status).toBe(404);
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
