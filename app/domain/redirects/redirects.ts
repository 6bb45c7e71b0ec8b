import type { Reader } from "~/domain/shared/fields";
import { cleanLine } from "~/domain/shared/text";

const LONGEST_PATH = 300;

/** An address at the old shop as it is stored: a decoded path in small letters, with no host, language, query or last slash. */
export function oldPathOf(address: string): string | undefined {
  const base = "http://old.invalid";
  // People leave "https://" off an address that they copy by eye.
  const written = address.replace(/^[\w-]+(\.[\w-]+)+(?=\/)/, "//$&");
  if (!URL.canParse(written, base)) return undefined;
  try {
    const path = decodeURI(new URL(written, base).pathname)
      .toLowerCase()
      .normalize("NFC")
      .replace(/^\/(ar|en)(?=\/|$)|\/+$/g, "");
    return path && path.length <= LONGEST_PATH && !/\p{Cc}/u.test(path) ? path : undefined;
  } catch {
    return undefined;
  }
}

export const oldPath: Reader<string> = (input) => {
  if (/\?./.test(input)) return { problem: "oldPathHasQuery" };
  const value = oldPathOf(cleanLine(input));
  return value ? { value } : { problem: "oldPathInvalid" };
};

/** The stored paths that would stand for this one. Shopify puts a collection before a product's, and Salla its name. */
export function spellingsOfPath(path: string): string[] {
  return [path, path.replace(/^\/collections\/[^/]+(?=\/products\/)/, ""), path.replace(/^.+(?=\/p\d+$)/, "")];
}
