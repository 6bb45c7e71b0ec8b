import type { Reader } from "~/domain/shared/fields";
import type { Point } from "./geometry";
import { readSearchText } from "./search-text";

/** Coordinates, or a map link that holds them. */
export const pastedPoint: Reader<Point> = (input) => {
  const found = readSearchText(input);
  if (found.kind === "point") return { value: found.point };
  return { problem: found.kind === "unusable" && found.problem === "shortLink" ? "pointShortLink" : "pointInvalid" };
};
