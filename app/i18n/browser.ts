import { NAMESPACES, type Namespace } from "./namespaces";
import { localeOfPath } from "./paths";
import { createTranslation, type Translation } from "./translate";

const loaded = new Set<Namespace>();
let translation: Translation | undefined;

export const isLoaded = (name: Namespace): boolean => loaded.has(name);

/** Adds texts to those that this document has. Switching language loads a new document. */
export async function loadNamespaces(names: Namespace[]): Promise<Translation> {
  const locale = localeOfPath(window.location.pathname);
  translation ??= createTranslation(locale);
  for (const texts of await Promise.all(names.map((name) => NAMESPACES[name](locale)))) translation.add(texts);
  for (const name of names) loaded.add(name);
  return translation;
}
