import { createInstance } from "i18next";
import { I18NEXT_OPTIONS } from "~/i18n/options";
import { resources } from "~/i18n/resources.server";

export function translatorFor(lng) {
  const i18next = createInstance();
  i18next.init({ ...I18NEXT_OPTIONS, resources, lng });
  return i18next.t;
}

/** Every text of a language, by its dotted key. */
export function flatten(texts, prefix = ""): [string, string][] {
  return Object.entries(texts).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}
