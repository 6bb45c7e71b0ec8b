import { PHONE, withBrowser } from "./phone";
import { kilobytes, median, printTable, repeat, spread } from "./report";
import { CATALOGUE_PAGES, inBothLanguages, withShop } from "./shops";

const RUNS = Number(process.env.BENCH_RUNS ?? 3);

/** What DevTools and Lighthouse apply for slow 4G: a delay on every request, and a cap in bytes a second. */
const SLOW_4G = { offline: false, latency: 562.5, downloadThroughput: 188_743, uploadThroughput: 86_400 };

const OBSERVERS = `
  window.seen = { shift: 0 };
  const observe = (type, note) => new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type, buffered: true });
  observe("paint", (entry) => { seen.first = entry.startTime; });
  observe("largest-contentful-paint", (entry) => { seen.largest = entry.startTime; });
  observe("layout-shift", (entry) => { seen.shift += entry.value; });
`;

/** A first visit: nothing is cached. It ends once React has taken the page over, since that too could shift it. */
async function visit(browser, url) {
  const context = await browser.newContext(PHONE);
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", SLOW_4G);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(OBSERVERS);
  await page.goto(url, { waitUntil: "networkidle" });
  const untouched = await page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .filter(({ name }) => name.endsWith(".js"))
      .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),
  );
  const touchedAt = await page.evaluate(() => {
    document.querySelector("input[type=search]").click();
    return performance.now();
  });
  const isTakenOver = () => Object.keys(document.querySelector("main")).length > 0 && performance.now();
  const hydrated = await (await page.waitForFunction(isTakenOver, null, { polling: 100 })).jsonValue();
  await page.waitForLoadState("networkidle");
  const seen = await page.evaluate("window.seen");
  await context.close();
  return { ...seen, untouched, hydrated: hydrated - touchedAt };
}

export function measurePaint(template) {
  return withShop(template, (shop) =>
    withBrowser(async (browser) => {
      const rows = [];
      for (const { Page, path } of inBothLanguages(CATALOGUE_PAGES)) {
        // The server makes each size of a picture once, and that is not counted.
        const warmUp = await browser.newPage(PHONE);
        await warmUp.goto(shop.url + path, { waitUntil: "networkidle" });
        await warmUp.close();
        const runs = await repeat(RUNS, () => visit(browser, shop.url + path));
        const seconds = (name) => runs.map((run) => run[name] / 1000);
        rows.push({
          Page,
          "FCP, s": median(seconds("first")).toFixed(2),
          "LCP, s": spread(seconds("largest"), 2),
          "Worst CLS": Math.max(...runs.map(({ shift }) => shift)).toFixed(3),
          "Scripts before a touch, kB": kilobytes(Math.max(...runs.map(({ untouched }) => untouched))),
          "Running after one, s": median(seconds("hydrated")).toFixed(1),
        });
      }
      printTable(rows);
    }),
  );
}
