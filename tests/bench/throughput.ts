import { fork } from "node:child_process";
import { once } from "node:events";
import { send } from "../support/send";
import { printTable, repeat, spread } from "./report";
import { inBothLanguages, withShop } from "./shops";
import { BROWSER_HEADERS, requestsPerSecond } from "./wrk";

const WARM_UP_SECONDS = 8;
const ROUNDS = 4;
const ROUND_SECONDS = 3;

/** In a process of its own, as the shop is. */
async function startBareServer({ bytes, headers }) {
  const child = fork("tests/bench/bare-server.mjs", { execArgv: [] });
  child.send({
    body: bytes.toString("base64"),
    headers: { "Content-Type": headers["content-type"], "Content-Encoding": headers["content-encoding"] },
  });
  const [port] = await once(child, "message");
  return { port, close: () => child.kill() };
}

async function compare(shop, path, headers) {
  const page = await send(shop.url, path, { headers: { ...BROWSER_HEADERS, ...headers } });
  if (page.status !== 200) throw new Error(`${path} answered ${page.status}`);
  const bare = await startBareServer(page);
  const round = async (seconds) => ({
    shop: await requestsPerSecond(shop.url + path, headers, seconds),
    bare: await requestsPerSecond(`http://127.0.0.1:${bare.port}${path}`, headers, ROUND_SECONDS),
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
