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
