import { foldForSearch } from "~/domain/shared/text";

export type PlatformName = "salla" | "zid" | "shopify" | "woocommerce";

/** A kind of product file, known by its headings. */
export interface Layout<Field extends string = string> {
  /** Absent for the shop's own sheet. */
  platform?: PlatformName;
  /** The field that a heading names, whatever its case, spacing and punctuation. */
  fieldOf(heading: string): Field | undefined;
  required: readonly Field[];
}

const LONGEST_HEADING = 60;

const headingKey = (heading: string): string => foldForSearch(heading).replaceAll(" ", "");

/** A pattern is tried on the heading once it is folded, and has lost its spaces. */
export function headingsOf<Field extends string>(
  headings: Record<Field, (string | RegExp)[]>,
): Layout<Field>["fieldOf"] {
  const all = (Object.keys(headings) as Field[]).flatMap((field) =>
    headings[field].map((heading) => ({ field, heading })),
  );
  const byKey = new Map(
    all.flatMap(({ field, heading }) => (typeof heading === "string" ? [[headingKey(heading), field] as const] : [])),
  );
  const patterns = all.filter(({ heading }) => heading instanceof RegExp);
  return (heading) => {
    if (heading.length > LONGEST_HEADING) return undefined;
    const key = headingKey(heading);
    return byKey.get(key) ?? patterns.find((pattern) => key.match(pattern.heading))?.field;
  };
}
