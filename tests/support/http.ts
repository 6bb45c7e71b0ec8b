import { afterAll, beforeAll } from "vitest";
import { startUp } from "~/.server/main/startup";
import { readConfig } from "~/.server/platform/config";
import { closeDatabase } from "~/.server/platform/db/database";
import { signedInHeaders } from "~/.server/web/session";
import { staffSignedInHeaders } from "~/.server/web/staff-session";
import { send } from "./send";
import { QUIET_ENVIRONMENT, removeFolder, scratchFolder, startShop } from "./shop-process";

/** Runs the production build for one test file, which reaches the same database through the domain. */
export function withRunningShop(environment = {}) {
  const shop = {};
  beforeAll(async () => {
    const DATA_DIR = scratchFolder();
    Object.assign(shop, await startShop({ DATA_DIR, ...environment }));
    await startUp(readConfig({ ...QUIET_ENVIRONMENT, DATA_DIR, ...environment, LOG_LEVEL: "info" }));
  });
  afterAll(async () => {
    await closeDatabase();
    await shop.stop();
    removeFolder(shop.dataDir);
  });
  return Object.assign(shop, {
    get: (path, headers = {}) => send(shop.url, path, { headers }),
    post: (path, fields, headers = {}) => send(shop.url, path, { method: "POST", headers, body: encode(fields) }),
    send: (path, options) => send(shop.url, path, options),
  });
}

const encode = (fields) => (fields instanceof FormData ? fields : new URLSearchParams(fields));

export async function cookieOf(customer) {
  return { cookie: (await signedInHeaders(customer.token))["Set-Cookie"].split(";")[0] };
}

export async function staffCookieOf(member) {
  return { cookie: (await staffSignedInHeaders(member.token))["Set-Cookie"].split(";")[0] };
}
