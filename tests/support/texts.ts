export { translatorFor } from "~/i18n/resources.server";

/** Every text of a language, by its dotted key. */
export function flatten(texts, prefix = ""): [string, string][] {
  return Object.entries(texts).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}
