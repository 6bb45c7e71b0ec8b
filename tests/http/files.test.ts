import { once } from "node:events";
import { readdirSync } from "node:fs";
import { request } from "node:http";
import path from "node:path";
import { beforeAll, expect, test } from "vitest";
import { getCart } from "~/domain/cart/cart.server";
import { findOrder } from "~/domain/orders/orders.server";
import { markPaid } from "~/domain/orders/payments/mark-paid.server";
import { makeCustomer, makeOrder, makeSampleProduct, sampleGift } from "../support/factories";
import { videoClip } from "../support/files";
import { cookieOf, withRunningShop } from "../support/http";
import { multipart } from "../support/send";

const shop = withRunningShop({ DEMO: "1" });
const MEGABYTE = 1024 * 1024;
const clip = videoClip("mp4");
const videoOfSize = (bytes) => Buffer.concat([clip], bytes);
const spooled = () => readdirSync(path.join(shop.dataDir, "incoming"));

let product: string;
beforeAll(async () => {
  product = `/products/${await makeSampleProduct()}`;
});

async function giftWithVideo() {
  const buyer = await makeCustomer();
  const cookie = await cookieOf(buyer);
  const { id: videoId } = JSON.parse((await shop.post("/files", multipart({ video: clip }), cookie)).text);
  const order = await findOrder(
    buyer.id,
    await makeOrder(buyer, await sampleGift(), 1, { personalization: { videoId } }),
  );
  return { cookie, order, own: `/files/${videoId}`, shared: `/gift/${order.lines[0].giftToken}/video` };
}

test("a video is served in byte ranges to its buyer and its card's link", async () => {
  const { cookie, own, shared } = await giftWithVideo();
  for (const [url, headers] of [
    [own, cookie],
    [shared, { "accept-language": "ar" }],
  ]) {
    const part = (range) => shop.get(url, { ...headers, range, "accept-encoding": "gzip" });
    expect(await part("bytes=0-1")).toMatchObject({
      status: 206,
      bytes: clip.subarray(0, 2),
      headers: {
        "content-range": `bytes 0-1/${clip.length}`,
        "content-type": "video/mp4",
        "cache-control": "private, no-store",
      },
    });
    expect((await part("bytes=-5")).bytes).toEqual(clip.subarray(-5));
    expect((await part(`bytes=${clip.length}-`)).status).toBe(416);
    expect(await shop.get(url, headers)).toMatchObject({
      status: 200,
      bytes: clip,
      headers: { "accept-ranges": "bytes" },
    });
  }
});

test("and to nobody else, with a range or without", async () => {
  const { order, own } = await giftWithVideo();
  const attempts = [
    [own, {}],
    [own, await cookieOf(await makeCustomer())],
    [`${own}/thumbnail`, await cookieOf(await makeCustomer())],
    [`/gift/${order.gift.token}/video`, {}],
    [`/gift/${"a".repeat(32)}/video`, {}],
    [`/order/${order.id}/card/${order.lines[0].id}`, await cookieOf(await makeCustomer())],
  ];
  for (const [url, headers] of attempts)
    expect((await shop.get(url, { ...headers, range: "bytes=0-1" })).status).toBe(404);
  expect((await shop.post("/files", multipart({ video: clip }))).status).toBe(401);
});

test("a recipient's pages are neither indexed nor stored, and show no price", async () => {
  const { order } = await giftWithVideo();
  for (const url of [`/receive/${order.gift.token}`, `/gift/${order.lines[0].giftToken}`]) {
    const { headers, text } = await shop.get(url);
    expect(headers).toMatchObject({ "x-robots-tag": "noindex", "cache-control": "private, no-store" });
    expect(text).toContain('<meta name="robots" content="noindex"');
    expect(text).not.toMatch(/\d\sSAR/);
  }
});

test("the recipient's link leaves through the outbox once the order is paid", async () => {
  const { order } = await giftWithVideo();
  await markPaid(order.id);
  await expect
    .poll(() => shop.log.find(({ to }) => to === order.gift.phone)?.msg, { timeout: 30_000 })
    .toContain(`/receive/${order.gift.token}`);
});

test("the demo prints a recipient's link and a gift's link, and both open", async () => {
  for (const kind of ["receive", "gift"]) {
    const [link] = shop.log.flatMap(({ msg }) => new RegExp(`/${kind}/\\S+`).exec(msg) ?? []);
    expect((await shop.get(link)).status).toBe(200);
  }
});

test("a video of 100 MB is taken, and one byte more returns the form with the rest kept", async () => {
  const customer = await makeCustomer();
  const post = async (bytes) =>
    shop.post(
      product,
      multipart({ video: videoOfSize(bytes), message: "Typed after the file" }),
      await cookieOf(customer),
    );

  const { status, text } = await post(100 * MEGABYTE + 1);
  expect(status).toBe(413);
  expect(text).toContain("That video is larger than 100 MB");
  expect(text).toContain("Typed after the file</textarea>");

  expect((await post(100 * MEGABYTE)).status).toBe(303);
  const [{ personalization }] = (await getCart(customer.id)).lines;
  const { headers } = await shop.send(`/files/${personalization.video.id}`, {
    method: "HEAD",
    headers: await cookieOf(customer),
  });
  expect([headers["content-length"], spooled()]).toEqual([String(100 * MEGABYTE), []]);
});

test("a video is on disk while it is still arriving, and one abandoned halfway leaves nothing", async () => {
  const customer = await makeCustomer();
  const headers = {
    ...(await cookieOf(customer)),
    "content-type": "multipart/form-data; boundary=b",
    "content-length": 50 * MEGABYTE,
  };
  const upload = request(shop.url + product, { method: "POST", headers });
  upload.write('--b\r\nContent-Disposition: form-data; name="video"; filename="clip.mp4"\r\n\r\n');
  upload.write(videoOfSize(5 * MEGABYTE));
  await expect.poll(spooled, { timeout: 30_000 }).toHaveLength(1);

  await once(upload.destroy(), "error");
  await expect.poll(spooled, { timeout: 30_000 }).toEqual([]);
  expect([(await getCart(customer.id)).lines, (await shop.get("/healthz")).status]).toEqual([[], 200]);
});

test("ten lines with 300-letter Arabic messages are all kept, and no cookie grows with them", async () => {
  const cookie = await cookieOf(await makeCustomer());
  const messages = [..."ابتثجحخدذر"].map((letter) => letter.repeat(300));
  for (const message of messages) {
    const { headers } = await shop.post(`/ar${product}`, { message }, cookie);
    expect(headers["set-cookie"].join().length).toBeLessThan(500);
  }
  const { text } = await shop.get("/ar/cart", cookie);
  expect(messages.filter((message) => !text.includes(`>${message}<`))).toEqual([]);

  const asVisitor = await shop.post(product, { message: messages[0] });
  expect([asVisitor.headers["set-cookie"], asVisitor.headers.location.length < 100]).toEqual([undefined, true]);
});
