import { once } from "node:events";
import { createServer } from "node:http";
import { send } from "../support/send";
import { printTable, repeat, spread } from "./report";
import { inBothLanguages, withShop } from "./shops";
import { BROWSER_HEADERS, requestsPerSecond } from "./wrk";

const WARM_UP_SECONDS = 8;
const ROUNDS = 4;
const ROUND_SECONDS = 3;

/** Sends the page's compressed bytes, with the fewest headers that a browser could read them by. */
async function startBareServer({ bytes, headers }) {
  const fewest = { "Content-Type": headers["content-type"], "Content-Encoding": headers["content-encoding"] };
  const head = { ...fewest, "Content-Length": bytes.length };
  const server = createServer((_request, response) => response.writeHead(200, head).end(bytes));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

async function compare(shop, path, headers) {
  const page = await send(shop.url, path, { headers: { ...BROWSER_HEADERS, ...headers } });
  if (page.status !== 200) throw new Error(`${path} answered ${page.status}`);
  const bare = await startBareServer(page);
  const round = async (seconds) => ({
    shop: await requestsPerSecond(shop.url + path, headers, seconds),
    bare: await requestsPerSecond(`http://127.0.0.1:${bare.address().port}${path}`, headers, ROUND_SECONDS),
  });
  await round(WARM_UP_SECONDS);
  const rounds = await repeat(ROUNDS, () => round(ROUND_SECONDS));
  bare.close();
  return {
    "Shop, requests/s": spread(rounds.map(({ shop }) => shop)),
    "Bare server": spread(rounds.map(({ bare }) => bare)),
    "Share, %": spread(
      rounds.map(({ shop, bare }) => (100 * shop) / bare),
      2,
    ),
  };
}

export function measureThroughput(template) {
  return withShop(template, async (shop) => {
    const rows = [];
    for (const [who, headers] of Object.entries({ Visitor: {}, "Signed in": { Cookie: template.customerCookie } })) {
      for (const { Page, path } of inBothLanguages({ [who]: "/products" })) {
        rows.push({ Listing: Page, ...(await compare(shop, path, headers)) });
      }
    }
    printTable(rows);
  });
}
