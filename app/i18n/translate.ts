import type { TFunction } from "i18next";
import type { Locale } from "./locale";

export interface Texts {
  [name: string]: string | Texts;
}

export interface Translation {
  t: TFunction;
  has(key: string): boolean;
  add(texts: Texts): void;
}

/**
 * What pages are rendered with. It reads i18next's keys, values and plural forms, and a test holds the two to the same
 * output. i18next itself stays on the server: it would be an eighth of the script that a page may fetch.
 */
export function createTranslation(locale: Locale, initial: Texts = {}): Translation {
  const byKey = new Map<string, string>();
  const plurals = new Intl.PluralRules(locale);

  const add = (texts: Texts, prefix = ""): void => {
    for (const [name, text] of Object.entries(texts)) {
      if (typeof text === "string") byKey.set(prefix + name, text);
      else add(text, `${prefix}${name}.`);
    }
  };
  const t = (key: string, values?: Record<string, unknown>): string => {
    const counted = typeof values?.count === "number" ? byKey.get(`${key}_${plurals.select(values.count)}`) : undefined;
    const text = counted ?? byKey.get(key) ?? key;
    return values ? text.replace(/{{(\w+)}}/g, (_, name: string) => String(values[name] ?? "")) : text;
  };

  add(initial);
  return { t: t as TFunction, has: (key) => byKey.has(key), add };
}
