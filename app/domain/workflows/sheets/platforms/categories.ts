import { foldForSearch } from "~/domain/shared/text";
import { joinNames } from "../escapes";
import type { Cell } from "../table";
import type { Texts } from "./platform";
import { textOf } from "./platform";

type Filing = Partial<Record<"category" | "arabic_category" | "occasions" | "arabic_occasions", Cell>>;

const OCCASIONS = /^(shop by )?occasions?$|^(تسوق حسب )?(ال)?(مناسبات|مناسبه)$/;
const NO_CATEGORY = /^uncategori[sz]ed$|^غير مصنف$/;

/** `A > B, C` is two paths. WooCommerce puts a backslash before a comma that is part of a name. */
function pathsIn(cell: Cell | undefined): string[][] {
  const paths = textOf(cell)
    .split(/(?<!\\),/)
    .map((path) =>
      path
        .replaceAll("\\,", ",")
        .split(/>|&gt;/)
        .map((name) => name.replaceAll("&amp;", "&").trim())
        .filter(Boolean),
    );
  return paths.filter((path) => path.length > 0);
}

/**
 * A product here has one category, with none above it. It gets the last name of the first path, and any that is under
 * "Occasions" becomes an occasion. Returns the others too, which are left out.
 */
export function fileUnder({ en, ar }: Texts): { cells: Filing; leftOut: string[] } {
  const [english, arabic] = [pathsIn(en), pathsIn(ar)];
  const paths = english.length > 0 ? english : arabic;
  // Lists of different lengths are trusted to agree only on their first.
  const listed = paths.map((path, index) => ({
    path,
    name: path.at(-1) ?? "",
    arabic: english.length > 0 && (english.length === arabic.length || index === 0) ? arabic[index]?.at(-1) : undefined,
  }));
  // WooCommerce lists `A` beside `A > B`.
  const parents = new Set(paths.flatMap((path) => path.map((_, depth) => path.slice(0, depth).join(">"))));
  const ends = listed.filter(
    ({ path, name }) => !parents.has(path.join(">")) && !NO_CATEGORY.test(foldForSearch(name)),
  );
  const occasions = ends.filter(({ path }) => path.length > 1 && OCCASIONS.test(foldForSearch(path[0] ?? "")));
  const [category, ...others] = ends.filter((end) => !occasions.includes(end));

  const cell = (text: string | undefined): Cell | undefined =>
    text ? { text, origin: (en ?? ar)?.origin } : undefined;
  return {
    cells: {
      category: cell(category?.name),
      arabic_category: cell(category?.arabic),
      occasions: cell(joinNames(occasions.map(({ name }) => name))),
      arabic_occasions: cell(joinNames(occasions.flatMap((occasion) => occasion.arabic ?? []))),
    },
    leftOut: [...new Set(others.map(({ name }) => name))],
  };
}
