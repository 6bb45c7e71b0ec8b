import { readdirSync, readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import en from "~/i18n/en/all";
import { flatten } from "./texts";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
const RAW_TEXTS = [
  ...flatten(en).flatMap(([key]) => (key.includes(".") ? key.replace(/_\w+$/, "") : [])),
  "admin.",
  "{{",
  "undefined",
  "NaN",
  "[object",
];

const classesIn = (css) => new Set(css.match(/(?<=\.)[a-z][\w-]*/g));
const STYLED = classesIn(
  readdirSync("app", { recursive: true })
    .filter((file) => file.endsWith(".css"))
    .map((file) => readFileSync(`app/${file}`, "utf8").replace(/\/\*.*?\*\//gs, ""))
    .join(),
);

/** Each component imports its own stylesheet, and one that forgets to still looks right after some other page. */
async function unstyledClasses(page) {
  const { used, css } = await page.evaluate(() => ({
    used: [...document.querySelectorAll("[class]")].flatMap(({ classList }) => [...classList]),
    css: [...document.styleSheets].flatMap(({ cssRules }) => [...cssRules].map(({ cssText }) => cssText)).join(),
  }));
  const loaded = classesIn(css);
  return [...new Set(used)].filter((name) => STYLED.has(name) && !loaded.has(name));
}

/** Of the many links that differ only in a number, a few stand for all. */
const LINKS_OF_A_KIND = 3;

/** Returns a function that checks a page: accessible, translated, styled, with no broken link or picture, and fit for 320 px. */
export function pageInspector(shopper) {
  const { page } = shopper;
  const usualSize = page.viewportSize();
  const checked = new Map();

  const isWorthChecking = (url) => {
    if (!url.startsWith(shopper.origin) || url.includes("#") || url.includes("/no/such/page")) return false;
    const kind = url.replace(/pictures\/\w+/, "").replace(/\d+/g, "0");
    const seen = checked.get(kind) ?? new Set();
    if (seen.has(url) || seen.size === LINKS_OF_A_KIND) return false;
    checked.set(kind, seen.add(url));
    return true;
  };

  return async (path) => {
    await shopper.visit(path);
    expect.soft(new URL(page.url()).pathname, path).toBe(shopper.path(path).split("?")[0]);
    await page.locator("main details").evaluateAll((folds) => folds.map((fold) => fold.setAttribute("open", "")));
    // Legacy mode runs axe in the page itself. The shop has no frames, which are what the slower way is for.
    const { violations } = await new AxeBuilder({ page })
      .setLegacyMode()
      .options({ resultTypes: ["violations"] })
      .withTags(WCAG_22_AA)
      .analyze();
    const faults = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    expect.soft(faults, path).toEqual([]);
    await expect.soft(page.getByRole("heading", { level: 1 }), path).toHaveCount(1);

    expect.soft(await unstyledClasses(page), path).toEqual([]);

    const { words, urls } = await page.evaluate(() => ({
      words: [
        document.title,
        ...[...document.querySelectorAll("header, main, footer")].map((part) => part.textContent),
        ...[...document.querySelectorAll("[aria-label], [alt], [placeholder]")].map(
          (item) => item.ariaLabel ?? item.alt ?? item.placeholder,
        ),
      ].join(" "),
      urls: [...document.querySelectorAll("a[href], img, link[href]")].map(
        (item) => item.href ?? (item.currentSrc || item.src),
      ),
    }));
    const untranslated = RAW_TEXTS.filter((raw) => words.includes(raw));
    expect.soft(untranslated, path).toEqual([]);
    for (const url of urls.filter(isWorthChecking)) {
      expect.soft((await page.request.get(url)).status(), `${url} on ${path}`).toBe(200);
    }

    await page.setViewportSize({ width: 320, height: 640 });
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(320);
    await page.setViewportSize(usualSize);
  };
}
