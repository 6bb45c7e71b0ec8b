import { cleanLine, toLatinDigits } from "../shared/text";
import { type Point, toPoint } from "./geometry";

export type PasteProblem = "shortLink" | "linkWithoutPosition" | "offTheGlobe";

/** What the search box holds. Only words are ever sent to the geocoder, and no link is ever followed. */
export type SearchText =
  { kind: "words"; words: string } | { kind: "point"; point: Point } | { kind: "unusable"; problem: PasteProblem };

const LONGEST_SEARCH = 120;

const LINK = /(?:https?:\/\/|\b(?:www\.|maps\.(?:google|apple|app)\b|google\.[a-z.]{2,6}\/|goo\.gl\/))\S*/i;
/** Only those that can lead nowhere but to a place, since staff will open them. */
export const SHORT_LINK = /\b(?:maps\.app\.goo\.gl|goo\.gl\/maps|g\.co\/kgs|maps\.apple\/p)\/[\w.~-]*[\w~-]/i;
const MAP_HOST = /^(?:(?:www\.|maps\.)?google(?:\.[a-z]{2,3}){1,2}|maps\.apple\.com)$/;
/** The marked place comes before `ll`, which beside one of them is only the view's centre. */
const POSITION_PARAMETERS = ["coordinate", "destination", "daddr", "query", "q", "ll"];

/** Decimal degrees, or degrees, minutes and seconds. A bare whole number is more likely a building or a street. */
const ANGLE = String.raw`([-+]?\d{1,3}(?:\.\d+|(?=°)))°? ?(?:(\d{1,2}(?:\.\d+)?)['′’] ?)?(?:(\d{1,2}(?:\.\d+)?)["″”] ?)?`;
const COORDINATES = new RegExp(
  String.raw`^(?:geo:|loc:)? ?\(?${ANGLE}([NS])?[,; ]+${ANGLE}([EW])?\)?(?: ?\(.*\))?$`,
  "i",
);

export function readSearchText(typed: string): SearchText {
  const words = toLatinDigits(cleanLine(typed));
  const link = LINK.exec(words)?.[0];
  if (link) return readLink(link);
  return readCoordinates(words) ?? { kind: "words", words: words.slice(0, LONGEST_SEARCH) };
}

function readCoordinates(text: string): SearchText | undefined {
  const parts = COORDINATES.exec(toLatinDigits(text).replaceAll("،", ",").replaceAll("٫", ".").trim());
  if (!parts) return undefined;
  const point = toPoint(toDegrees(parts.slice(1, 5)), toDegrees(parts.slice(5, 9)));
  return point ? { kind: "point", point } : { kind: "unusable", problem: "offTheGlobe" };
}

function toDegrees([degrees = "", minutes = "0", seconds = "0", side = ""]: (string | undefined)[]): number {
  const size = Math.abs(Number(degrees)) + Number(minutes) / 60 + Number(seconds) / 3600;
  return degrees.startsWith("-") || /[SW]/i.test(side) ? -size : size;
}

function readLink(link: string): SearchText {
  if (SHORT_LINK.test(link)) return { kind: "unusable", problem: "shortLink" };
  const withoutPosition = { kind: "unusable", problem: "linkWithoutPosition" } as const;
  try {
    const url = new URL(/^https?:/i.test(link) ? link : `https://${link}`);
    if (!MAP_HOST.test(url.hostname)) return withoutPosition;
    return positionsIn(url).map(readCoordinates).find(Boolean) ?? withoutPosition;
  } catch {
    // A link cut short in copying does not parse or decode.
    return withoutPosition;
  }
}

/** Each part of a link that may hold its position, the most exact first. */
function positionsIn({ pathname, searchParams }: URL): string[] {
  const path = decodeURIComponent(pathname.replaceAll("+", " "));
  const marker = [...path.matchAll(/!3d([-\d.]+)!4d([-\d.]+)/g)].pop();
  const parameters = POSITION_PARAMETERS.map((name) => searchParams.get(name));
  const lastStop = path
    .replace(/\/(?:@|data=).*|\/$/, "")
    .split("/")
    .pop();
  // The centre of a route's view is somewhere along the road.
  const viewCentre = path.includes("/dir/") ? undefined : /@([-\d.]+,[-\d.]+)/.exec(path)?.[1];
  return [marker?.slice(1).join(","), ...parameters, lastStop, viewCentre].map((position) => position ?? "");
}
