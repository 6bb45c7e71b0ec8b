import { parseId } from "../shared/ids";

const LONGEST_SLUG = 60;

/** `/products/12-red-roses`, for a name in the page's language. Arabic is left as it is, and browsers encode it. */
export function productPath({ id, name }: { id: number; name: string }): string {
  const words =
    name
      .toLowerCase()
      .replace(/[\p{M}'’ـ]/gu, "")
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  const slug = [...words.join("-")].slice(0, LONGEST_SLUG).join("");
  return `/products/${id}-${slug}`.replace(/-$/, "");
}

/** The id decides, so a link that was made before a renaming still works. */
export const productIdIn = (segment: string): number | undefined => parseId(segment.split("-")[0]);
