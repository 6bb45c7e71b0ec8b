import { cpSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { startUp } from "~/.server/main/startup";
import { readConfig } from "~/.server/platform/config";
import { closeDatabase } from "~/.server/platform/db/database";
import { QUIET_ENVIRONMENT, removeFolder, scratchFolder, startShop } from "./shop-process";
import { Shopper } from "./shopper";
import { translatorFor } from "./texts";

export { expect };

/** The browser reports every refused form and missing page as an error, and tests cause those on purpose. */
const EXPECTED_NOISE =
  /Failed to load resource: (the server responded with a status of (4|502)|net::ERR_INTERNET_DISCONNECTED)/;

export const test = base.extend({
  language: ["en", { option: true }],

  /** More settings for the shop. A file that needs a stand-in overrides this. */
  shopEnvironment: [{}, { scope: "worker" }],

  /** The production build on a copy of the sample shop. Tests reach the same database through the domain. */
  shop: [
    async ({ shopEnvironment }, use) => {
      const DATA_DIR = scratchFolder();
      cpSync(process.env.SAMPLE_TEMPLATE, DATA_DIR, { recursive: true });
      const shop = await startShop({ DATA_DIR, DEMO: "1", ...shopEnvironment });
      await startUp(readConfig({ ...QUIET_ENVIRONMENT, DATA_DIR }));
      await use(shop);
      await closeDatabase();
      await shop.stop();
      removeFolder(DATA_DIR);
    },
    { scope: "worker" },
  ],

  baseURL: ({ shop }, use) => use(shop.url),

  t: ({ language }, use) => use(translatorFor(language)),

  /** Returns a function that opens another browser, in the same mode. Any console or server error fails the test. */
  newShopper: async ({ browser, shop, language, javaScriptEnabled }, use) => {
    const errors = [];
    const logStart = shop.log.length;
    const contexts = [];
    await use(async (options = {}) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      context.on("weberror", (error) => errors.push(String(error.error())));
      context.on("console", (message) => {
        if (message.type() === "error" && !EXPECTED_NOISE.test(message.text())) errors.push(message.text());
      });
      return new Shopper(await context.newPage(), language, options.javaScriptEnabled ?? javaScriptEnabled, shop.url);
    });
    for (const context of contexts) await context.close();
    expect([...errors, ...shop.log.slice(logStart).filter(({ level }) => level === "error")]).toEqual([]);
  },

  shopper: async ({ newShopper }, use) => use(await newShopper()),

  page: ({ shopper }, use) => use(shopper.page),
});
