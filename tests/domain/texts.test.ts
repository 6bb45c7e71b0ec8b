import { describe, expect, test } from "vitest";
import { formatDate, formatHours, formatInstant, formatMoney, formatNearDay } from "~/domain/shared/format";
import ar from "~/i18n/ar/all";
import en from "~/i18n/en/all";
import { localize } from "~/i18n/locale";
import { localeOfPath, localizePath } from "~/i18n/paths";
import { flatten, translatorFor } from "../support/texts";

const [english, arabic] = [translatorFor("en"), translatorFor("ar")];
const PLURAL = /_(zero|one|two|few|many|other)$/;

describe("the two languages", () => {
  /** Each key, less its plural form, with the values that its text takes. */
  const outline = (texts) =>
    Object.fromEntries(
      flatten(texts).map(([key, text]) => [
        key.replace(PLURAL, ""),
        [...new Set(text.match(/{{\w+}}/g))].filter((name) => name !== "{{count}}").sort(),
      ]),
    );

  test("have the same keys, taking the same values", () => {
    expect(outline(ar)).toEqual(outline(en));
  });

  test("leave no Arabic text in English", () => {
    const untranslated = flatten(ar).filter(
      ([, text]) => /[a-z]/i.test(text.replace(/{{\w+}}|Apple Pay|STC Pay/g, "")) && !/[ء-ي]/.test(text),
    );
    expect(untranslated).toEqual([]);
  });

  test("give every Arabic count its plural form", () => {
    expect([0, 1, 2, 3, 11, 100].map((count) => arabic("listing.count", { count }))).toEqual([
      "لا توجد منتجات",
      "منتج واحد",
      "منتجان",
      "3 منتجات",
      "11 منتجًا",
      "100 منتج",
    ]);
    expect([1, 2].map((count) => english("listing.count", { count }))).toEqual(["1 product", "2 products"]);
  });
});

describe("formatting", () => {
  const plain = (text) => text.replaceAll("\u00a0", " ").replaceAll("\u2060", "");

  test("dates are Gregorian, with Latin digits, in Riyadh time", () => {
    expect(formatDate(english, "2027-02-14")).toBe("14 February 2027");
    expect(formatDate(arabic, "2027-02-14")).toBe("14 فبراير 2027");
    expect(plain(formatInstant(english, "2027-02-13T21:30:00Z"))).toBe("14 February 2027, 12:30 am");
  });

  test("near days are named, and far ones dated", () => {
    const days = ["2027-02-14", "2027-02-15", "2027-02-19", "2027-02-21"];
    expect(days.map((day) => formatNearDay(english, day, "2027-02-14"))).toEqual([
      "Today",
      "Tomorrow",
      "Friday 19",
      "21 February",
    ]);
  });

  test("a window names its half of the day once, unless it crosses noon", () => {
    expect(plain(formatHours(english, { starts: 1080, ends: 1260 }))).toBe("6–9 pm");
    expect(plain(formatHours(arabic, { starts: 600, ends: 810 }))).toBe("10 ص–1:30 م");
  });

  test("money shows halalas only when there are some, or when asked", () => {
    const shown = [formatMoney(english, 125_000), formatMoney(arabic, 24_950), formatMoney(english, 3200, true)];
    expect(shown.map(plain)).toEqual(["1,250 SAR", "249.50 ر.س", "32.00 SAR"]);
  });
});

describe("paths", () => {
  test.each([
    ["/", "/ar"],
    ["/?a=1", "/ar?a=1"],
    ["/search?q=%D9%88#top", "/ar/search?q=%D9%88#top"],
    ["/archive", "/ar/archive"],
  ])("%s and %s are twins", (plain, prefixed) => {
    expect([localizePath("ar", plain), localizePath("ar", prefixed)]).toEqual([prefixed, prefixed]);
    expect([localizePath("en", plain), localizePath("en", prefixed)]).toEqual([plain, plain]);
    expect([localeOfPath(plain), localeOfPath(prefixed)]).toEqual(["en", "ar"]);
  });

  test("dropping the prefix never makes a link to another site", () => {
    expect(localizePath("en", "/ar//other.example")).toBe("/other.example");
  });
});

test("a page's data carries one language, at any depth", () => {
  const name = { en: "Rose", ar: "وردة" };
  expect(localize("ar", { lines: [{ name, price: 1, picture: null }] })).toEqual({
    lines: [{ name: "وردة", price: 1, picture: null }],
  });
});
