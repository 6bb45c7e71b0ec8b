import { writeFileSync } from "node:fs";
import path from "node:path";
import { afterAll, expect, test } from "vitest";
import { variantsOf } from "~/domain/catalog/variants.server";
import {
  inDays,
  insert,
  makeCustomer,
  makeProduct,
  makeStaff,
  rowOf,
  SIZES,
  updateVariant,
} from "../support/factories";
import { staffCookieOf, withRunningShop } from "../support/http";
import { startPictureHost } from "../support/picture-host";
import { PLATFORM_FILES } from "../support/platform-files";
import { runCommand } from "../support/shop-process";

const host = await startPictureHost();
const shop = withRunningShop(host.environment);
afterAll(host.stop);

const locationOf = async (url) => {
  const { status, headers } = await shop.get(encodeURI(url));
  return [status, headers.location && decodeURI(headers.location)];
};

test("a product answers at its id with any slug, and names one address in each language, as the sitemap does", async () => {
  const id = await makeProduct({ name: { en: "Mother’s <Day> & 50% off", ar: "باقة الأُم" } });
  const { categoryId } = await rowOf("products", id);
  const [english, arabic] = [`/products/${id}-mothers-day-50-off`, encodeURI(`/ar/products/${id}-باقة-الأم`)];
  for (const url of [english, `/products/${id}`, `/products/${id}-an-old-name`, `/${categoryId}/${id}`]) {
    const { status, text } = await shop.get(url);
    expect([
      status,
      /rel="canonical" href="([^"]+)"/.exec(text)[1],
      text.includes(`hrefLang="ar" href="${shop.url}${arabic}"`),
    ]).toEqual([200, shop.url + english, true]);
  }
  const { text } = await shop.get("/sitemap.xml");
  for (const url of [english, arabic]) expect(text).toContain(`<loc>${shop.url}${url}</loc>`);
  expect((await shop.get(arabic)).status).toBe(200);
});

test("structured data, the API and the Offers link follow a sale", async () => {
  const id = await makeProduct({ price: 20_000, variants: [SIZES[0], { ...SIZES[1], stock: 0 }] });
  expect((await shop.get("/")).text).not.toContain('href="/offers"');
  await updateVariant(id, { salePrice: 19_000, saleEnds: inDays(3) });
  const { text } = await shop.get(`/products/${id}`);
  expect(text).toContain('href="/offers"');
  expect(JSON.parse(/application\/ld\+json">(.*?)<\/script>/.exec(text)[1]).offers).toMatchObject([
    { name: "Small", price: "190.00", priceValidUntil: inDays(3), priceSpecification: { price: "200.00" } },
    { name: "Large", price: "180.00", availability: "https://schema.org/OutOfStock" },
  ]);

  const { data } = JSON.parse((await shop.get(`/api/products/${id}`)).text);
  expect(data).toMatchObject({
    price: 190,
    in_stock: true,
    variants: [
      { e_name: "Small", a_name: "صغيرة", price: 190, regular_price: 200 },
      { price: 180, regular_price: 180, in_stock: false },
    ],
  });
  const headers = { authorization: `Bearer ${(await makeCustomer()).token}` };
  const add = async (fields) =>
    JSON.parse((await shop.post("/api/cart/add", { product_id: id, ...fields }, headers)).text);
  expect(await add({})).toMatchObject({ data: { variant_id: data.variants[0].id, price: 190 } });
  expect(await add({ variant_id: data.variants[1].id })).toMatchObject({ code: "soldOut" });
  expect(await add({ variant_id: 99_999 })).toMatchObject({ errors: { variant_id: [expect.any(String)] } });
});

test("the first release's product form and stock form leave what came later alone", async () => {
  const id = await makeProduct({ salePrice: 5000, colours: ["red"], variants: SIZES });
  const owner = await staffCookieOf(await makeStaff());
  const { categoryId } = await rowOf("products", id);
  expect(
    (
      await shop.post(
        `/admin/products/${id}`,
        { nameEn: "Renamed", nameAr: "جديد", price: "110", categoryId, sku: "kept-1" },
        owner,
      )
    ).status,
  ).toBe(303);
  expect((await shop.post("/admin/stock", { productId: id, stock: "4" }, owner)).status).toBe(303);
  expect(await variantsOf([id])).toMatchObject([
    { nameEn: "Small", sku: "KEPT-1", price: 11_000, salePrice: 5000, stock: 4 },
    { price: 18_000, stock: 2 },
  ]);
  expect((await rowOf("products", id)).colours).toBe("red");
});

test("the command moves a Shopify shop in, with its pictures and its old addresses", { timeout: 60_000 }, async () => {
  const other = await makeProduct();
  const handle = `${other}-red-roses-in-a-box`;
  const file = path.join(shop.dataDir, "products_export.csv");
  writeFileSync(
    file,
    PLATFORM_FILES.shopify
      .replaceAll("12-red-roses", handle)
      .replace("http://127.0.0.1:1/a.jpg", host.url("110.jpg"))
      .replace("http://127.0.0.1:1/b.jpg", host.url("gone")),
  );
  const run = (...flags) => runCommand(["import", file, ...flags], { ...host.environment, DATA_DIR: shop.dataDir });

  expect([(await run("--no-pictures")).status, host.requests]).toEqual([0, []]);
  expect(await run()).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Pictures that failed: 1"),
    stderr: expect.stringContaining("/gone): The site has no picture"),
  });
  expect((await rowOf("products", other + 1)).picture).not.toBeNull();
  expect(await locationOf(`/products/${handle}`)).toEqual([301, `/products/${other + 1}-red-roses`]);
  // That one is a draft.
  expect(await locationOf("/ar/products/صبار")).toEqual([404, undefined]);
});

test("an owner's redirect answers for a missing page in either language, hides no real one, and cannot loop", async () => {
  const owner = await staffCookieOf(await makeStaff());
  const add = async (fromPath, toPath) => (await shop.post("/admin/redirects/new", { fromPath, toPath }, owner)).status;
  expect([
    await add("https://old.example/ar/pages/من-نحن/", "/about-us"),
    await add("/cart", "/gallery"),
    await add("old.example/a.html", "/b"),
  ]).toEqual([303, 303, 303]);
  expect([await add("/b", "/a.html"), await add("/c", "//elsewhere.example"), await add("/%zz", "/")]).toEqual([
    400, 400, 400,
  ]);
  await insert("redirects", { fromPath: "/categories/roses", toPath: "/products?colour=red" });
  const urls = ["/pages/من-نحن", "/ar/pages/من-نحن/", "/cart", "/a.html", "/categories/roses", "/pages/other"];
  expect(await Promise.all(urls.map(locationOf))).toEqual([
    [301, "/about-us"],
    [301, "/ar/about-us"],
    [200, undefined],
    [301, "/b"],
    [301, "/products?colour=red"],
    [404, undefined],
  ]);
});
