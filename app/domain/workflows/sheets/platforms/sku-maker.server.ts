import { createHash } from "node:crypto";
import { toLatinDigits } from "~/domain/shared/text";
import type { SheetProblem } from "../problems";
import type { Cell } from "../table";
import type { PlatformVariant } from "./platform";
import { textOf } from "./platform";

const LONGEST = { sku: 40, stem: 24 };

/** Whether the shop has given this SKU to another product. */
export type IsTaken = (sku: string) => boolean;

/** A SKU that is missing, too long or used already is made from what the platform knows the product by. */
export function skuMaker(
  notices: SheetProblem[],
): (variant: PlatformVariant, key: string, option: string, isTaken: IsTaken) => Cell {
  const [used, turns] = [new Set<string>(), new Map<string, number>()];
  return ({ sku: cell }, key, option, isTaken) => {
    // Shopify puts an apostrophe before a SKU that a spreadsheet would take for a number.
    const typed = toLatinDigits(textOf(cell)).replace(/^'/, "").toUpperCase();
    const isFree = (sku: string): boolean => sku !== "" && sku.length <= LONGEST.sku && !used.has(sku) && !isTaken(sku);
    if (cell && (isFree(typed) || cell.fault)) {
      used.add(typed);
      return { ...cell, text: typed };
    }

    const stem =
      key
        .toUpperCase()
        .replace(/[^A-Z\d]+/g, "-")
        .slice(0, LONGEST.stem)
        .replace(/^-|-$/g, "") || "P";
    let made = !option && stem === key.toUpperCase() && /[A-Z]{2}/.test(stem) ? stem : "";
    const seed = `${key}\n${option}`;
    while (!isFree(made)) {
      const turn = turns.get(seed) ?? 0;
      turns.set(seed, turn + 1);
      made = `${stem}-${createHash("sha256").update(`${seed}\n${turn}`).digest("hex").slice(0, 8).toUpperCase()}`;
    }
    if (typed) notices.push({ code: "skuReplaced", ...cell?.origin, value: typed, other: made });
    used.add(made);
    return { text: made };
  };
}
