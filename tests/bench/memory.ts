import sharp from "sharp";
import { videoClip } from "../support/files";
import { residentMemory } from "../support/memory";
import { multipart } from "../support/send";
import { VISITOR_PASSWORD, Visitor } from "../support/visitor";
import { phonePhotograph } from "./photographs";
import { keepBusy, printTable } from "./report";
import { withShop } from "./shops";
import { requestsPerSecond } from "./wrk";

const SECONDS = Number(process.env.BENCH_SECONDS ?? 60);
const VIDEO_BYTES = 20_000_000;

/** All at once: sixteen connections of signed-in browsing, and two people each signing in, and uploading, on end. */
export function measureMemory(template) {
  return withShop(template, async (shop) => {
    const idle = residentMemory(shop.pid()).now;
    const cardPicture = await phonePhotograph();
    const video = Buffer.concat([videoClip("mp4")], VIDEO_BYTES);
    const { phone } = await new Visitor([shop.url]).register();
    const signIn = () => new Visitor([shop.url]).submit("/login", { phone, password: VISITOR_PASSWORD });
    const upload = async () => {
      const visitor = await new Visitor([shop.url]).register();
      await visitor.submit("/products/2", multipart({ quantity: "1", cardPicture, video }));
    };
    const browse = async () => {
      const rate = (path) => requestsPerSecond(shop.url + path, { Cookie: template.customerCookie }, SECONDS / 2);
      return ((await rate("/products")) + (await rate("/ar/products"))) / 2;
    };

    const rates = await Promise.all([browse(), keepBusy(SECONDS, 2, signIn), keepBusy(SECONDS, 2, upload)]);
    const [pages, signIns, uploads] = rates.map((rate) => Math.round(rate * SECONDS));
    const { now, peak } = residentMemory(shop.pid());
    printTable([
      {
        "Idle, MiB": idle.toFixed(0),
        After: now.toFixed(0),
        Peak: peak.toFixed(0),
        Pages: pages,
        "Sign-ins": signIns,
        "Photo and video uploads": uploads,
      },
    ]);
  });
}

/** The largest of each kind that the shop takes, and one past that. */
export async function measurePictureMemory(template) {
  const rows = [];
  for (const [Picture, side, encode] of [
    ["Progressive JPEG", 7900, (picture) => picture.jpeg({ progressive: true })],
    ["Progressive JPEG", 10_400, (picture) => picture.jpeg({ progressive: true })],
    ["Interlaced 16-bit PNG", 5600, (picture) => picture.toColourspace("rgb16").png({ progressive: true })],
    ["Interlaced 16-bit PNG", 9000, (picture) => picture.toColourspace("rgb16").png({ progressive: true })],
  ]) {
    const cardPicture = await encode(
      sharp({ create: { width: side, height: side, channels: 3, background: "pink" } }),
    ).toBuffer();
    await withShop(template, async (shop) => {
      const buyer = new Visitor([shop.url]).holding({ cookie: template.customerCookie });
      const { status } = await buyer.post("/products/2", multipart({ quantity: "1", cardPicture }));
      rows.push({
        Picture,
        Megapixels: Math.round(side ** 2 / 1e6),
        Answer: status === 303 ? "taken" : "refused",
        "Peak, MiB": residentMemory(shop.pid()).peak.toFixed(0),
      });
    });
  }
  printTable(rows);
}
