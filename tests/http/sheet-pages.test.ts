import { expect, test } from "vitest";
import { makeStaff, rowsOf } from "../support/factories";
import { staffCookieOf, withRunningShop } from "../support/http";
import { multipart } from "../support/send";
import { sheetOf } from "../support/sheets";
import { startShop } from "../support/shop-process";

const shop = withRunningShop();

test("a preview made by one instance is confirmed through another, by an owner alone", async () => {
  const [owner, florist] = [await staffCookieOf(await makeStaff()), await staffCookieOf(await makeStaff("florist"))];
  const { headers } = await shop.post("/admin/import", multipart({ sheet: Buffer.from(sheetOf({})) }), owner);
  const pageText = async () => (await shop.get(headers.location, owner)).text;
  await expect.poll(pageText, { timeout: 30_000 }).toContain("Nothing has been saved yet");
  expect((await shop.post(headers.location, {}, florist)).status).toBe(403);

  const other = await startShop({ DATA_DIR: shop.dataDir });
  try {
    await fetch(other.url + headers.location, { method: "POST", headers: owner, redirect: "manual" });
    await expect.poll(pageText, { timeout: 30_000 }).toContain("The file has been imported");
    expect(await rowsOf("products")).toHaveLength(1);
  } finally {
    await other.stop();
  }
});

test("an export is a private download for an owner alone", async () => {
  const owner = await staffCookieOf(await makeStaff());
  const { text, headers } = await shop.get("/admin/export/orders", owner);
  expect(text).toMatch(/^\ufefforder,placed_at,/);
  expect(headers).toMatchObject({
    "cache-control": "private, no-store",
    "content-disposition": expect.stringMatching(/^attachment; filename="orders-[\d-]+\.csv"$/),
  });
  const refused = [
    await shop.get("/admin/export/orders"),
    await shop.get("/admin/export/orders", await staffCookieOf(await makeStaff("florist"))),
    await shop.get("/admin/export/staff", owner),
  ];
  expect(refused.map(({ status }) => status)).toEqual([302, 403, 404]);
});
