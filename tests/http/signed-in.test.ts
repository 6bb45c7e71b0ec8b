import { expect, test } from "vitest";
import { withRunningShop } from "../support/http";
import { allRoutes } from "../support/routes";

const shop = withRunningShop();

test("every customer's route sends a visitor to log in, as a page, a post or a script's request", async () => {
  const own = allRoutes().filter(({ pattern }) => /^\/(cart\/|checkout|profile|order\/|track-order)/.test(pattern));
  expect(own.length).toBeGreaterThan(25);

  for (const { pattern } of own) {
    const path = pattern.replace(/:\w+/g, "1").replace(/\/$/, "");
    for (const url of [path, `/ar${path}`, `${path}.data`]) {
      for (const answer of [await shop.get(url), await shop.post(url, { intent: "save" })]) {
        expect(answer.headers.location ?? answer.text, url).toMatch(/\/login\?next=/);
      }
    }
  }
});
