import { localeOfPath } from "./paths";
import { textsOfPage } from "./text-groups";
import { createTranslation, type Translation } from "./translate";

let translation: Translation | undefined;

/** Adds a page's texts to those that this document has. Switching language loads a new document. */
export async function fetchTexts(path: string): Promise<Translation> {
  translation ??= createTranslation(localeOfPath(path));
  for (const texts of await textsOfPage(path)) translation.add(texts);
  return translation;
}
