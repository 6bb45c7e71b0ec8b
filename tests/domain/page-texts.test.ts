import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import ar from "~/i18n/ar/all";
import en from "~/i18n/en/all";
import { NAMESPACES } from "~/i18n/namespaces";
import { PAGE_TRANSLATIONS } from "~/i18n/resources.server";
import { allRoutes } from "../support/routes";
import { flatten, translatorFor } from "../support/texts";

const PLURAL = /_(zero|one|two|few|many|other)$/;
const keysOf = (texts) => flatten(texts).map(([key]) => key.replace(PLURAL, ""));

test.each(Object.entries({ en, ar }))("pages in %s are given the very texts that i18next gives", (language, texts) => {
  const i18next = translatorFor(language);
  for (const [key, text] of flatten(texts)) {
    const names = [...text.matchAll(/{{(\w+)}}/g)].map(([, name]) => [name, `<b>$& ${name}`]);
    const counts = PLURAL.test(key) ? [0, 1, 2, 3, 11, 100, 102].map((count) => ({ count })) : [{}];
    for (const count of counts) {
      const call = [key.replace(PLURAL, ""), { ...Object.fromEntries(names), ...count }];
      expect(PAGE_TRANSLATIONS[language].t(...call)).toBe(i18next(...call));
    }
  }
});

/** The source that a browser may run for a file: it and all that it imports, less loaders and actions. */
function browserCode(file, seen = new Set()) {
  if (!file || seen.has(file) || /\.server|i18n\/(en|ar)\//.test(file)) return "";
  seen.add(file);
  const source = readFileSync(file, "utf8").replace(/^export (async )?function (loader|action)\(.*?^}$/gms, "");
  const imported = [...source.matchAll(/(?:^(?:import|export) (?!type)[^;]*?from |[^ ] import\()"([.~][^"]*)"/gms)];
  const bases = imported.map(([, name]) => (name[0] === "~" ? `app${name.slice(1)}` : path.join(file, "..", name)));
  return source + bases.map((base) => browserCode([`${base}.ts`, `${base}.tsx`].find(existsSync), seen)).join("");
}

/** Quoted by code that shoppers' pages share with the back office or the server, and never shown on them. */
const NOT_SHOWN = /\.(fault|unavailable|countInvalid|refundChanged)$/;

/** A key that is put together stands for all that start so. A problem is named by its code alone. */
function keysNamedIn(code) {
  const quoted = [...code.matchAll(/["`](\w[\w.-]*)("|\$\{)/g)];
  const whole = new Set(quoted.flatMap(([, name, end]) => (end === '"' ? [name, `problems.${name}`] : [])));
  const starts = quoted.filter(([, name, end]) => end !== '"' && /^(?!problems)\w+\./.test(name));
  const canRefuse = code.includes("describeRefusal");
  const keys = keysOf(en).filter((key) => !key.startsWith("problems.") || (canRefuse && !NOT_SHOWN.test(key)));
  return keys.filter((key) => whole.has(key) || starts.some(([, start]) => key.startsWith(start)));
}

const namespacesOf = (file) => JSON.parse(/i18n: (\[.*?\])/s.exec(readFileSync(`app/${file}`, "utf8"))?.[1] ?? "[]");
const textsOf = ({ file, layouts }, locale = "en") =>
  Promise.all(["common", ...[...layouts, file].flatMap(namespacesOf)].map((name) => NAMESPACES[name](locale)));
const fetchedBy = async (route) => (await textsOf(route)).flatMap(keysOf);

test("each page fetches every text that its code can show", async () => {
  const missing = {};
  for (const { pattern, file, layouts } of allRoutes().filter(({ file }) => file.endsWith(".tsx"))) {
    const seen = new Set();
    const code = ["root.tsx", ...layouts, file].map((name) => browserCode(`app/${name}`, seen)).join("");
    const fetched = await fetchedBy({ file, layouts });
    const lacking = keysNamedIn(code).filter((key) => !fetched.includes(key));
    if (lacking.length > 0) missing[pattern] = [...new Set(lacking)].join(" ");
  }
  expect(missing).toEqual({});
});

test("a listing fetches no text of a form, an order or the back office, and only its own language", async () => {
  const listing = allRoutes().find(({ pattern }) => pattern === "/products");
  expect((await fetchedBy(listing)).filter((key) => /^(problems|checkout|order|admin)\./.test(key))).toEqual([]);
  expect((await textsOf(listing, "ar")).map(({ money }) => money)).toEqual([ar.money]);
});

test("a refusal is translated in the browser only where the check above can see its code", () => {
  const files = readdirSync("app", { recursive: true }).filter(
    (file) => /^(components|routes)\/.*\.tsx?$/.test(file) && !file.includes(".server"),
  );
  const translating = files.filter((file) =>
    /describeRefusal\(|problems\.\$\{/.test(readFileSync(`app/${file}`, "utf8")),
  );
  // Any other refusal comes from the server, which has every text, as a sentence.
  expect(translating.filter((file) => !file.startsWith("routes/api/")).sort()).toEqual([
    "components/forms/parse-fields.ts",
    "components/personalization/use-upload.ts",
  ]);
});
