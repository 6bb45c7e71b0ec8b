import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { hashPassword } from "~/domain/passwords/hash.server";
import { localizePath } from "~/i18n/paths";
import { makeCustomer, makeStaff, rowsOf, uniquePhone } from "../support/factories";
import { VISITOR_PASSWORD, Visitor } from "../support/visitor";
import { growLarge } from "./large-shop";
import { median, printTable, repeat, spread } from "./report";
import { endlessOrders, longestPause, millisecondsOf, open, withShop } from "./shops";

const SECONDS = 20;
const PAGES = [
  "/",
  "/products",
  "/categories/1",
  "/catalogs/1",
  "/offers",
  "/products/1",
  "/products/2",
  "/products/9",
].flatMap((path) => [path, localizePath("ar", path)]);

/** Starts a task so many times a second, whether or not the last has ended, and returns each one's milliseconds. */
async function atRate(perSecond, task) {
  const times = [];
  const startedAt = performance.now();
  for (let count = 0; count < perSecond * SECONDS; count++) {
    await sleep(startedAt + (1000 * count) / perSecond - performance.now());
    times.push(millisecondsOf(() => task(count)));
  }
  return Promise.all(times);
}

/** The eve of Eid: visitors, signed-in shoppers, orders, sign-ins and an open board, all at once. */
export function measurePeak(template) {
  const rows = [];
  const run = async (Shop, grow) => {
    const trade = {};
    const prepare = async () => {
      await grow?.();
      Object.assign(trade, { order: await endlessOrders(), buyer: await makeCustomer() });
    };
    await withShop(template, async (shop) => rows.push({ Shop, ...(await mix(shop, template, trade)) }), prepare);
  };
  return run("Sample")
    .then(() => run("100,000 orders", growLarge))
    .then(() => printTable(rows));
}

async function mix(shop, template, { order, buyer }) {
  const { phone } = await new Visitor([shop.url]).register();
  for (const path of PAGES) await open(shop, path);
  let hits = 0;
  const browse = async (count) => {
    if ((await open(shop, PAGES[count % PAGES.length])).headers["cache-status"].endsWith("hit")) hits++;
  };
  const times = [];
  const pause = await longestPause(shop, async () =>
    times.push(
      ...(await Promise.all([
        atRate(50, browse),
        atRate(10, (count) => open(shop, PAGES[count % PAGES.length], template.customerCookie)),
        atRate(5, () => order(shop, buyer)),
        atRate(1, () => new Visitor([shop.url]).submit("/login", { phone, password: VISITOR_PASSWORD })),
        atRate(0.2, () => open(shop, `/admin?day=${template.day}`, template.staffCookie)),
      ])),
    ),
  );
  return {
    "Cache hits, %": ((100 * hits) / times[0].length).toFixed(1),
    ...Object.fromEntries(
      ["Visitor", "Signed in", "Order", "Sign-in", "Board"].map((name, index) => [`${name}, ms`, spread(times[index])]),
    ),
    "Longest pause, ms": pause,
  };
}

/** User and system time together, in the kernel's hundredths of a second. */
function cpuOf(shop) {
  const fields = readFileSync(`/proc/${shop.pid()}/stat`, "utf8").split(") ")[1].split(" ");
  return Number(fields[11]) + Number(fields[12]);
}

/** What happens when many want the same thing at one moment. */
export function measureCrowds(template) {
  const known = {};
  const prepare = async () => {
    known.pictures = (await rowsOf("products")).map(({ picture }) => picture);
    known.owner = await makeStaff("owner", { passwordHash: await hashPassword(VISITOR_PASSWORD) });
  };
  const measure = async (shop) => {
    const cpuFor = async (keys, copies) => {
      const before = cpuOf(shop);
      for (const key of keys)
        await Promise.all(Array.from({ length: copies }, () => open(shop, `/pictures/${key}-1080.jpg`)));
      return cpuOf(shop) - before;
    };
    await cpuFor(known.pictures.slice(20, 25), 10);
    const pictures = (await cpuFor(known.pictures.slice(0, 10), 10)) / (await cpuFor(known.pictures.slice(10, 20), 1));

    const ownerSignIn = () =>
      millisecondsOf(() =>
        new Visitor([shop.url]).submit("/admin/login", { email: known.owner.email, password: VISITOR_PASSWORD }),
      );
    const idle = median(await repeat(5, ownerSignIn));
    const crowd = Array.from({ length: 100 }, () =>
      new Visitor([shop.url]).post("/login", { phone: uniquePhone(), password: "a wrong one" }),
    );
    await Promise.race(crowd);
    const behind = await ownerSignIn();

    printTable([
      {
        "CPU of ten requests for a new size, over one": pictures.toFixed(2),
        "Owner's sign-in, idle, ms": idle.toFixed(0),
        "Behind 100 shoppers": behind.toFixed(0),
        "Shoppers asked to try again": (await Promise.all(crowd)).filter(({ status }) => status === 429).length,
      },
    ]);
  };
  return withShop(template, measure, prepare);
}
