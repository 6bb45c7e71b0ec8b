import { once } from "node:events";
import { createServer } from "node:net";
import lighthouse from "lighthouse";
import { withBrowser } from "./phone";
import { printTable, repeat, spread } from "./report";
import { CATALOGUE_PAGES, inBothLanguages, withShop } from "./shops";

const RUNS = Number(process.env.BENCH_RUNS ?? 3);
const OTHER_SCORES = { Accessibility: "accessibility", "Best practices": "best-practices", SEO: "seo" };

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function audit(url, port, onlyCategories?) {
  const { lhr } = await lighthouse(url, { port, hostname: "127.0.0.1", onlyCategories, enableErrorReporting: false });
  if (lhr.runtimeError) throw new Error(lhr.runtimeError.message);
  return lhr;
}

/** Lighthouse's own mobile defaults, which simulate the slow network. */
export async function measureLighthouse(template) {
  const port = await freePort();
  const measure = async (shop) => {
    const rows = [];
    for (const { Page, path } of inBothLanguages(CATALOGUE_PAGES)) {
      // This run also has the server make the page's pictures, before any is timed.
      const { categories } = await audit(shop.url + path, port, Object.values(OTHER_SCORES));
      const runs = await repeat(RUNS, () => audit(shop.url + path, port, ["performance"]));
      const metric = (name) => spread(runs.map(({ audits }) => audits[name].numericValue));
      rows.push({
        Page,
        Performance: spread(runs.map((run) => run.categories.performance.score * 100)),
        ...Object.fromEntries(
          Object.entries(OTHER_SCORES).map(([name, id]) => [name, Math.round(categories[id].score * 100)]),
        ),
        "Simulated LCP, ms": metric("largest-contentful-paint"),
        "Blocking time, ms": metric("total-blocking-time"),
      });
    }
    printTable(rows);
  };
  await withShop(template, (shop) => withBrowser(() => measure(shop), [`--remote-debugging-port=${port}`]));
}
