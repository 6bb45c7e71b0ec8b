import { randomUUID } from "node:crypto";
import { cpSync } from "node:fs";
import { loadSampleShop } from "~/.server/main/sample/sample-shop";
import { startUp } from "~/.server/main/startup";
import { readConfig } from "~/.server/platform/config";
import { closeDatabase, db, transaction } from "~/.server/platform/db/database";
import { signedInHeaders } from "~/.server/web/session";
import { staffSignedInHeaders } from "~/.server/web/staff-session";
import { setFavorite } from "~/domain/favorites/favorites.server";
import { preparePictures } from "~/domain/media/prepare-pictures.server";
import { saveSettings } from "~/domain/settings/settings.server";
import { localizePath } from "~/i18n/paths";
import {
  fillCart,
  inDays,
  makeCustomer,
  makeOrder,
  makePlaces,
  makeProduct,
  makeStaff,
  samplePickup,
} from "../support/factories";
import { send } from "../support/send";
import { QUIET_ENVIRONMENT, removeFolder, scratchFolder, startShop } from "../support/shop-process";
import { turnPicturesIntoPhotographs } from "./photographs";
import { BROWSER_HEADERS } from "./wrk";

const ORDERS_ON_THE_BOARD = 30;
const OWN_ORDERS = 10;
const PLENTY = 1_000_000;
const UNCOUNTED_PRODUCT = 2;

/** As `npm start` and the container set it. */
const { MALLOC_ARENA_MAX = "2" } = process.env;

const METRICS_TOKEN = "the benchmark's own token";

export const CATALOGUE_PAGES = { Home: "/", Listing: "/products", Product: "/products/1" };

/** Each of the pages, in each language. */
export const inBothLanguages = (pages) =>
  Object.entries(pages).flatMap(([name, path]) =>
    ["en", "ar"].map((language) => ({ Page: `${name}, ${language}`, path: localizePath(language, path) })),
  );

const cookieIn = (headers) => headers["Set-Cookie"].split(";")[0];

export async function withDatabase(environment, work) {
  await startUp(readConfig({ ...QUIET_ENVIRONMENT, LOG_LEVEL: "silent", ...environment }));
  return work().finally(closeDatabase);
}

/** The sample shop, with a working day on its board and a regular customer who has a cart and favourites. */
export function preparePhotographedShop() {
  const folder = scratchFolder();
  return withDatabase({ DATA_DIR: folder }, async () => {
    await loadSampleShop();
    await turnPicturesIntoPhotographs(folder);
    await transaction(() => db().deleteFrom("pictureLooks").execute());
    while (await preparePictures());
    const day = inDays(3);
    const regular = await makeCustomer();
    for (let count = 0; count < ORDERS_ON_THE_BOARD; count++) {
      await makeOrder(count < OWN_ORDERS ? regular : await makeCustomer(), await samplePickup(day), UNCOUNTED_PRODUCT);
    }
    for (const productId of [1, 2, 3]) {
      await fillCart(regular, productId);
      await setFavorite(regular.id, productId, true);
    }
    return {
      folder,
      day,
      customerCookie: cookieIn(await signedInHeaders(regular.token)),
      staffCookie: cookieIn(await staffSignedInHeaders((await makeStaff()).token)),
    };
  });
}

/** Serves a copy of the template with the production build. `prepare` may first change the copy's database. */
export async function withShop(template, work, prepare?) {
  const DATA_DIR = scratchFolder();
  cpSync(template.folder, DATA_DIR, { recursive: true });
  if (prepare) await withDatabase({ DATA_DIR }, prepare);
  const shop = await startShop({ DATA_DIR, MALLOC_ARENA_MAX, METRICS_TOKEN }, { keepsLog: false });
  try {
    return await work(shop);
  } finally {
    await shop.stop();
    removeFolder(DATA_DIR);
  }
}

/** The event loop's longest pause during some work, in milliseconds, as the shop's own metrics saw it. */
export async function longestPause(shop, work) {
  const read = async () => {
    const { text } = await send(shop.url, "/metrics", { headers: { authorization: `Bearer ${METRICS_TOKEN}` } });
    return Math.round(1000 * Number(/^nodejs_eventloop_lag_max_seconds (.*)/m.exec(text)[1]));
  };
  // Each reading starts the measure again.
  await read();
  await work();
  return read();
}

export async function millisecondsOf(work) {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

export async function open(shop, path, cookie = "") {
  const answer = await send(shop.url, path, { headers: { ...BROWSER_HEADERS, cookie } });
  if (answer.status !== 200) throw new Error(`${path} answered ${answer.status}`);
  return answer;
}

/** Prepares a slot and a product that never run out. Returns a function that orders them through the API. */
export async function endlessOrders() {
  await saveSettings({ openUnpaidOrders: null });
  const { branchId, branchSlotId } = await makePlaces({ capacity: PLENTY });
  const items = [{ product_id: await makeProduct({ stock: PLENTY }), quantity: 1 }];
  const handover = { delivery_type: "pickup", branch_id: branchId, slot_id: branchSlotId, delivery_date: inDays(2) };

  return async (shop, buyer) => {
    const response = await fetch(`${shop.url}/api/orders`, {
      method: "POST",
      headers: {
        Authorization: `Bearer ${buyer.token}`,
        "Content-Type": "application/json",
        "Idempotency-Key": randomUUID(),
      },
      body: JSON.stringify({ ...handover, items, payment_method: "cash" }),
    });
    const answer = await response.text();
    if (!response.ok) throw new Error(`An order was answered with ${answer}`);
  };
}
