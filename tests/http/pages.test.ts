import { createHash } from "node:crypto";
import { sql } from "kysely";
import { describe, expect, test } from "vitest";
import { db } from "~/.server/platform/db/database";
import { hashInlineScripts } from "~/.server/web/rendering/content-security-policy";
import { saveSettings } from "~/domain/settings/settings.server";
import { makeCustomer, makeProduct } from "../support/factories";
import { cookieOf, withRunningShop } from "../support/http";

const shop = withRunningShop({ DEMO: "1" });
const redirectOf = async (path, headers) => (await shop.get(path, headers)).headers.location;

describe("the language of a first visit", () => {
  test.each([
    [{ "accept-language": "ar-SA,en;q=0.8" }, "/ar/search?q=%D9%88"],
    [{ "accept-language": "en-GB,ar;q=0.8" }, undefined],
    [{ "accept-language": "fr" }, undefined],
    [{ cookie: "i18nextLng=ar" }, "/ar/search?q=%D9%88"],
    [{ cookie: "i18nextLng=en", "accept-language": "ar" }, undefined],
    [{}, undefined],
  ])("with %o goes to %s", async (headers, location) => {
    expect(await redirectOf("/search?q=%D9%88", headers)).toBe(location);
  });

  test("is a redirect that is not cached, and only for a GET of a plain page", async () => {
    const arabic = { cookie: "i18nextLng=ar" };
    expect(await shop.get("/", arabic)).toMatchObject({
      status: 302,
      headers: { location: "/ar", "cache-control": "no-store" },
    });
    for (const path of ["/ar", "/products.data", "/healthz", "/robots.txt", "/api/products"]) {
      expect(await redirectOf(path, arabic)).toBeUndefined();
    }
    expect((await shop.post("/login", {}, arabic)).status).toBe(400);
  });
});

describe("headers", () => {
  test("the policy allows exactly the page's own inline scripts", async () => {
    const { text, headers } = await shop.get("/");
    const inline = [...text.matchAll(/<script[^>]*>(.+?)<\/script>/gs)].map(([, source]) => source);
    const hashes = inline.map((source) => `'sha256-${createHash("sha256").update(source).digest("base64")}'`);
    expect(inline.length).toBeGreaterThan(2);
    expect(headers["content-security-policy"].split("; ")).toContain(`script-src 'self' ${hashes.join(" ")}`);
    expect(text).not.toContain("nonce=");
    expect(headers).toMatchObject({
      "x-content-type-options": "nosniff",
      "referrer-policy": "strict-origin-when-cross-origin",
    });
  });

  test("a script that the render did not mark gets no hash", () => {
    const { policy } = hashInlineScripts(
      '<script nonce="ours">a()</script><script>b()</script><script nonce="x">c()</script>',
      "ours",
    );
    expect(policy.match(/sha256-/g)).toHaveLength(1);
  });

  test("a visitor's page sets no cookie, and a customer's is never stored", async () => {
    expect((await shop.get("/products")).headers["set-cookie"]).toBeUndefined();
    expect((await shop.get("/products", await cookieOf(await makeCustomer()))).headers["cache-control"]).toBe(
      "private, no-store",
    );
  });

  test("pictures and assets are cached for good", async () => {
    const { text } = await shop.get("/products");
    const kinds = {
      "image/webp": /\/pictures\/[\w-]+\.webp/,
      "image/jpeg": /\/pictures\/[\w-]+\.jpg/,
      "text/css": /\/assets\/[\w-]+\.css/,
    };
    for (const [type, pattern] of Object.entries(kinds)) {
      const { headers } = await shop.get(pattern.exec(text)[0]);
      expect([headers["content-type"].split(";")[0], headers["cache-control"]]).toEqual([
        type,
        "public, max-age=31536000, immutable",
      ]);
    }
  });
});

describe("error pages", () => {
  test.each([
    ["/nope", "Page Not Found"],
    ["/profile/nope", "Page Not Found"],
    ["/roses/1", "Page Not Found"],
    ["/a/b/c", "Page Not Found"],
    ["/categories/999", "Page Not Found"],
    ["/catalogs/99999999999999999999", "Page Not Found"],
    ["/assets/gone.js", "Page Not Found"],
    ["/products/999", "Product Not Found"],
    ["/1/999", "Product Not Found"],
    ["/ar/nope", "الصفحة غير موجودة"],
  ])("%s is a designed 404", async (path, title) => {
    const { status, text } = await shop.get(path);
    expect([status, /<h1>(.*?)<\/h1>/.exec(text)[1]]).toEqual([404, title]);
  });

  test.each([
    "/%E0%A4%A",
    "/products?page=-1&per_page=x&sort=%00",
    "/search?q=%00%ED%A0%80",
    "//",
    "/pictures/x",
    "/checkout/review?key=%00",
  ])("%s is no fault", async (path) =>
    expect((await shop.get(path, await cookieOf(await makeCustomer()))).status).toBeLessThan(500),
  );

  test("a method that a page does not take is a 405", async () => {
    expect((await shop.post("/products", {})).status).toBe(405);
    expect((await shop.send("/products", { method: "PROPFIND" })).status).toBe(405);
  });

  test("a fault is a designed 500 that reveals nothing, and is logged with the request's id", async () => {
    await sql`alter table slides rename to slides_away`.execute(db());
    const { status, text, headers } = await shop.get("/ar?never=cached");
    await sql`alter table slides_away rename to slides`.execute(db());

    expect([status, /<h1>(.*?)<\/h1>/.exec(text)[1]]).toEqual([500, "حدث خطأ غير متوقع"]);
    expect(text).not.toMatch(/no such table|node_modules/);
    await expect
      .poll(() => shop.log.find(({ level }) => level === "error"))
      .toMatchObject({ requestId: headers["x-request-id"], err: { message: "no such table: slides" } });
  });
});

test("the log holds no query and no private link", async () => {
  const { headers } = await shop.get(`/sign-in/${"s".repeat(32)}?next=/secret`);
  await expect
    .poll(() => shop.log.find(({ requestId }) => requestId === headers["x-request-id"])?.path)
    .toBe("/sign-in/…");
});

test("every banner is written from the free-delivery setting", async () => {
  await saveSettings({ freeDeliveryFrom: 0 });
  const texts = [(await shop.get("/")).text, (await shop.get("/shipping-policy")).text];
  await saveSettings({ freeDeliveryFrom: 20_000 });
  for (const text of texts) {
    expect(text).toContain("Free delivery on every order");
    expect(text).not.toMatch(/200\sSAR/);
  }
});

describe("for crawlers", () => {
  test("a product has one canonical URL, its twin, a preview and structured data that keeps text as text", async () => {
    const name = { en: "</script><b>Roses</b>", ar: "ورد" };
    const id = await makeProduct({ name, price: 24_950, categoryId: 1 });
    const { text } = await shop.get(`/1/${id}`);
    expect(text).toContain(`<link rel="canonical" href="${shop.url}/products/${id}-script-b-roses-b"`);
    expect(text).toContain(`hrefLang="ar" href="${shop.url}/ar/products/${id}-${encodeURI("ورد")}"`);
    expect(text).toMatch(/<meta property="og:image" content="http/);
    expect(text).not.toContain("<b>Roses");
    expect(JSON.parse(/ld\+json">(.*?)<\/script>/.exec(text)[1])).toMatchObject({
      "@type": "Product",
      name: name.en,
      offers: { price: "249.50", priceCurrency: "SAR", availability: "https://schema.org/InStock" },
    });
  });

  test("robots.txt keeps crawlers from the pages that are someone's own, and from no other", async () => {
    const kept = [...(await shop.get("/robots.txt")).text.matchAll(/Disallow: (.*)/g)].map(([, path]) => path);
    const isKept = (path) => kept.some((start) => path.startsWith(start));
    const own = [
      "/admin",
      "/cart",
      "/checkout/when",
      "/order/1",
      "/pay/a",
      "/profile/favorites",
      "/search",
      "/track-order",
      "/wishlist",
    ];
    for (const path of own) expect([isKept(path), isKept(`/ar${path}`)], path).toEqual([true, true]);
    expect(["/", "/ar", "/products/1", "/cards", "/categories/1", "/faqs"].filter(isKept)).toEqual([]);
  });

  test("robots.txt names a sitemap, every page of which exists and has a title", async () => {
    expect((await shop.get("/robots.txt")).text).toContain(`Sitemap: ${shop.url}/sitemap.xml`);
    const urls = [...(await shop.get("/sitemap.xml")).text.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, url]) => url);
    expect(urls).toEqual(
      expect.arrayContaining([
        `${shop.url}/ar`,
        expect.stringContaining(`${shop.url}/products/54-`),
        `${shop.url}/ar/faqs`,
      ]),
    );
    for (const url of urls) {
      const { status, text } = await shop.get(new URL(url).pathname);
      expect([url, status, text.match(/<title>/g).length, text.includes("noindex")]).toEqual([url, 200, 1, false]);
    }
  });

  test("the manifest is in the reader's language, and its icons exist", async () => {
    const manifest = JSON.parse((await shop.get("/ar/manifest.webmanifest")).text);
    expect(manifest).toMatchObject({ name: "باقة", dir: "rtl", start_url: "/ar" });
    for (const { src } of manifest.icons) expect((await shop.get(src)).headers["content-type"]).toBe("image/png");
  });
});
