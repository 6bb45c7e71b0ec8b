import { describe, expect, onTestFinished, test } from "vitest";
import { RELEASES } from "../support/releases";
import { removeFolder, runCommand, scratchFolder, startShop } from "../support/shop-process";
import { Visitor } from "../support/visitor";

async function serve(prepare) {
  const DATA_DIR = scratchFolder();
  await prepare(DATA_DIR);
  const shop = await startShop({ DATA_DIR });
  onTestFinished(() => shop.stop().then(() => removeFolder(DATA_DIR)));
  return shop;
}

async function expectSameShop(shop, { api, token, phone, password }) {
  for (const [path, recorded] of Object.entries(api)) {
    const response = await fetch(`${shop.url}/api${path}`, { headers: { authorization: `Bearer ${token}` } });
    expect(JSON.parse((await response.text()).replaceAll(shop.url, "")), path).toMatchObject(recorded);
  }

  const [buyer, owner] = [new Visitor([shop.url]), new Visitor([shop.url])];
  await buyer.submit("/login", { phone, password });
  await owner.submit("/admin/login", { email: "owner@example.com", password });
  for (const { id } of api["/orders"].data) {
    for (const [visitor, path] of [
      [buyer, `/ar/order/${id}`],
      [buyer, `/order/${id}/invoice`],
      [owner, `/admin/orders/${id}`],
    ]) {
      expect((await visitor.request(path)).status, path).toBe(200);
    }
  }
  expect(await buyer.confirm(await buyer.review())).toBeGreaterThan(0);
  expect(shop.log.filter(({ level }) => level === "error")).toEqual([]);
}

describe.each(RELEASES)("a shop stored by $commit answers as it did, and takes an order", (release) => {
  test("from its data folder, with its sessions still signed in", async () => {
    const shop = await serve(release.unpackTo);
    for (const [path, cookie] of [
      ["/profile/my-orders", release.cookies.customer],
      ["/admin/manage", release.cookies.staff],
    ]) {
      expect((await fetch(shop.url + path, { headers: { cookie }, redirect: "manual" })).status, path).toBe(200);
    }
    await expectSameShop(shop, release);
  });

  test("from its backup", async () => {
    const restore = async (DATA_DIR) =>
      expect(await runCommand(["restore", release.backup], { DATA_DIR })).toMatchObject({ status: 0 });
    await expectSameShop(await serve(restore), release);
  });
});
