import { cpSync } from "node:fs";
import { loadSampleShop } from "~/.server/main/sample/sample-shop";
import { startUp } from "~/.server/main/startup";
import { readConfig } from "~/.server/platform/config";
import { closeDatabase } from "~/.server/platform/db/database";
import { signedInHeaders } from "~/.server/web/session";
import { staffSignedInHeaders } from "~/.server/web/staff-session";
import { setFavorite } from "~/domain/favorites/favorites.server";
import { localizePath } from "~/i18n/paths";
import { fillCart, inDays, makeCustomer, makeOrder, makeStaff, samplePickup } from "../support/factories";
import { QUIET_ENVIRONMENT, removeFolder, scratchFolder, startShop } from "../support/shop-process";
import { turnPicturesIntoPhotographs } from "./photographs";

const ORDERS_ON_THE_BOARD = 30;
const OWN_ORDERS = 10;
const UNCOUNTED_PRODUCT = 2;

/** As `npm start` and the container set it. */
const { MALLOC_ARENA_MAX = "2" } = process.env;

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
  const shop = await startShop({ DATA_DIR, MALLOC_ARENA_MAX }, { keepsLog: false });
  try {
    return await work(shop);
  } finally {
    await shop.stop();
    removeFolder(DATA_DIR);
  }
}
