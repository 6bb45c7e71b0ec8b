import { foldForSearch } from "~/domain/shared/text";

/** What shoppers can filter by. A product may have several. */
export const COLOURS = ["red", "pink", "white", "yellow", "orange", "purple", "blue", "green", "mixed"] as const;
export type Colour = (typeof COLOURS)[number];

/** To and from the `colours` column. */
export const coloursText = (colours: readonly string[]): string =>
  COLOURS.filter((colour) => colours.includes(colour)).join();
export const coloursIn = (text: string): Colour[] => COLOURS.filter((colour) => text.includes(colour));

const ARABIC_NAMES: Record<Colour, string> = {
  red: "احمر",
  pink: "وردي",
  white: "ابيض",
  yellow: "اصفر",
  orange: "برتقالي",
  purple: "بنفسجي",
  blue: "ازرق",
  green: "اخضر",
  mixed: "مشكل",
};

/** The colour that a sheet names, in either language. */
export function colourNamed(name: string): Colour | undefined {
  const folded = foldForSearch(name);
  return COLOURS.find((colour) => colour === folded || ARABIC_NAMES[colour] === folded);
}
