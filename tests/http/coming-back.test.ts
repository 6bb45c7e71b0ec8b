import { XmlDocument } from "libxml2-wasm";
import { afterAll, expect, test } from "vitest";
import { variantsOf } from "~/domain/catalog/variants.server";
import { consentHistory, hasConsent } from "~/domain/customers/consents.server";
import { deleteReminder } from "~/domain/workflows/reminders/reminders.server";
import { insightsBetween } from "~/domain/workflows/reports/insights.server";
import { makeReminder, makeReviewLink } from "../support/coming-back";
import {
  fillCart,
  inDays,
  makeCustomer,
  makeSampleProduct,
  rowOf,
  rowsOf,
  SIZES,
  update,
  variantWithSku,
} from "../support/factories";
import { cookieOf, withRunningShop } from "../support/http";
import { send } from "../support/send";
import { startShop } from "../support/shop-process";
import { startTaqnyat } from "../support/taqnyat";
import { Visitor } from "../support/visitor";
import { failureOf, startWhatsApp, whatsAppWebhook } from "../support/whatsapp";

const [whatsApp, taqnyat] = [await startWhatsApp(), await startTaqnyat()];
const shop = withRunningShop({ DEMO: "1", ...whatsApp.environment, ...taqnyat.environment });
afterAll(() => taqnyat.stop());

const BROWSER = {
  accept: "text/html",
  "user-agent":
    "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/120.0.0.0 Mobile Safari/537.36",
};
const structuredData = (page) => JSON.parse(/ld\+json">(.*?)<\/script>/.exec(page.text)[1]);

async function feedItems(path) {
  const feed = XmlDocument.fromString((await shop.get(path)).text);
  const items = feed
    .find("/rss[@version='2.0']/channel/item")
    .map((item) =>
      Object.fromEntries(
        item.find("g:*", { g: "http://base.google.com/ns/1.0" }).map(({ name, content }) => [name, content]),
      ),
    );
  feed.dispose();
  return items;
}

test.each(["", "/ar"])(
  "the feed at %s/feeds/products.xml has all that Google requires, and agrees with the pages",
  async (prefix) => {
    const items = await feedItems(`${prefix}/feeds/products.xml`);
    expect(new Set(items.map(({ id }) => id)).size).toBe((await rowsOf("variants")).length);
    expect([items.some((item) => item.sale_price), items.some((item) => item.item_group_id)]).toEqual([true, true]);

    for (const item of items) {
      expect(Object.keys(item)).toEqual(
        expect.arrayContaining(["title", "description", "image_link", "brand", "identifier_exists"]),
      );
      const page = structuredData(await shop.get(item.link.replace(shop.url, "")));
      const offer = [page.offers].flat().find(({ url }) => url === item.link);
      expect([item.sale_price ?? item.price, item.availability, item.title.startsWith(page.name)]).toEqual([
        `${offer.price} SAR`,
        offer.availability.endsWith("/InStock") ? "in_stock" : "out_of_stock",
        true,
      ]);
    }
  },
);

test("the feed keeps names as text, dates a coming sale, and leaves out an ended one and what is hidden", async () => {
  const { picture } = await rowOf("products", 1);
  const name = { en: "Tom & <Jerry> ]]>", ar: "ورد" };
  await makeSampleProduct({ sku: "SOON", name, picture, salePrice: 8000, saleStarts: inDays(5), saleEnds: inDays(6) });
  await makeSampleProduct({ sku: "OVER", picture, stock: 0, salePrice: 8000, saleEnds: inDays(-2) });
  await update("products", await makeSampleProduct({ sku: "GONE", picture }), { hidden: 1 });

  const [soon, over, ...rest] = (await feedItems("/feeds/products.xml")).filter(({ id }) =>
    /^(SOON|OVER|GONE)$/.test(id),
  );
  expect(soon).toMatchObject({
    title: name.en,
    price: "100.00 SAR",
    sale_price: "80.00 SAR",
    sale_price_effective_date: `${inDays(5)}T00:00+0300/${inDays(6)}T23:59+0300`,
  });
  expect([over.sale_price, over.availability, rest]).toEqual([undefined, "out_of_stock", []]);
});

test("a review is in the product's structured data, and a sample is not", async () => {
  const { productId } = await variantWithSku("BQ-01");
  expect(structuredData(await shop.get(`/products/${productId}`)).aggregateRating).toBeUndefined();
  await shop.post(await makeReviewLink(await makeCustomer(), productId), {
    productId,
    stars: "3",
    text: "</script><i>",
  });

  const page = await shop.get(`/products/${productId}`);
  expect(structuredData(page).aggregateRating).toMatchObject({ ratingValue: 3, reviewCount: 1 });
  expect(page.text).not.toContain("</script><i>");
});

test("opening a stop link stops nothing, and a mail program's button stops all", async () => {
  const { token, customerId } = await makeReminder(await makeCustomer());
  for (const method of ["GET", "HEAD"]) await shop.send(`/r/${token}/stop?stop=all`, { method });
  expect(await hasConsent(customerId, "reminders")).toBe(true);
  expect((await shop.post(`/r/${token}/stop`, { "List-Unsubscribe": "One-Click" })).status).toBe(200);
  expect(await hasConsent(customerId, "reminders")).toBe(false);
});

test("the stop link of a deleted reminder still stops the rest", async () => {
  const { id, token, customerId } = await makeReminder(await makeCustomer());
  await update("reminders", id, { sentFor: inDays(3) });
  await deleteReminder(customerId, id);
  await shop.post(`/r/${token}/stop`, { stop: "all" });
  expect(await hasConsent(customerId, "reminders")).toBe(false);
});

test("a number that is not proved cannot be opted in to WhatsApp", async () => {
  const customer = await makeCustomer();
  await shop.post("/profile/whatsapp", { consent: "yes" }, await cookieOf(customer));
  expect(await consentHistory(customer.id)).toEqual([]);
});

test("a link to a variant headlines that variant's price", async () => {
  const id = await makeSampleProduct({ variants: SIZES });
  const { text } = await shop.get(`/products/${id}?variant=${(await variantsOf([id]))[1].id}`);
  expect(/class="product-price">(.*?)<\/p>/.exec(text)[1]).toMatch(/>180\sSAR</);
});

test("a reminder's link fills nothing in for another customer", async () => {
  const { token } = await makeReminder(await makeCustomer());
  const other = await makeCustomer();
  await fillCart(other, 2);
  const visitor = new Visitor([shop.url]).holding(await cookieOf(other));
  await visitor.open(`/r/${token}`);
  expect(await visitor.open("/checkout")).toMatchObject({
    path: "/checkout",
    text: expect.not.stringContaining("522222222"),
  });
});

test("WhatsApp's webhook answers only the right token, and only a signed call", async () => {
  const verify = (token) =>
    shop.get(`/webhooks/whatsapp?hub.mode=subscribe&hub.verify_token=${token}&hub.challenge=4711`);
  expect([await verify("verify-me"), await verify("guess")]).toMatchObject([
    { status: 200, text: "4711" },
    { status: 403, text: "" },
  ]);

  const post = async (call) => (await shop.send("/webhooks/whatsapp", { method: "POST", ...call })).status;
  const genuine = whatsAppWebhook(failureOf("wamid.1"));
  const calls = [
    genuine,
    whatsAppWebhook(failureOf("wamid.2"), "wrong"),
    { body: genuine.body },
    { ...genuine, body: `${genuine.body} ` },
  ];
  expect(await Promise.all(calls.map(post))).toEqual([200, 401, 401, 401]);
  expect(await rowsOf("whatsappMessages")).toMatchObject([{ messageId: "wamid.1" }]);
});

test("visits and empty searches are counted on cached pages, and saved as the shop stops", async () => {
  const counting = await startShop({ DATA_DIR: shop.dataDir, DEMO: "1" });
  const get = (path, headers = {}) => send(counting.url, path, { headers: { ...BROWSER, ...headers } });
  const [plain, tagged] = [await get("/products"), await get("/products?utm_campaign=Eid%202027")];
  await get("/products", { referer: `${counting.url}/` });
  await get("/products", { "user-agent": "Googlebot/2.1" });
  await get("/products", { "accept-language": "ar" });
  for (const _ of [1, 2]) await get("/search?q=xylophone", { referer: `${counting.url}/` });

  expect([tagged.text, String(tagged.headers["set-cookie"]), (await get("/cards")).headers["set-cookie"]]).toEqual([
    plain.text,
    expect.stringMatching(/^campaign=eid-2027;/),
    undefined,
  ]);
  await counting.stop();
  expect(await insightsBetween(inDays(-1), inDays(1))).toMatchObject({
    funnel: { visits: 3 },
    emptySearches: [{ words: "xylophone", count: 2 }],
  });
});
