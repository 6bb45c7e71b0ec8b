import { darken, LEAF, lighten, mix, WHITE } from "../canvas/colour";
import { spiral } from "../canvas/geometry";
import { clipped, lifted, sphere } from "../canvas/paint";
import { between, cycle, jitter } from "../canvas/random";
import { circle, each, ellipse, group, line, place, type Svg, shape, times } from "../canvas/svg";
import { PROFILES, vessel } from "../containers/vessel";
import { leaf } from "../flowers/foliage";
import { crumbs, drizzle, PISTACHIO } from "./confections";

const BERRY = "M0 -42C30 -54 54 -34 48 -4C42 26 18 58 0 60C-18 58 -42 26 -48 -4C-54 -34 -30 -54 0 -42Z";
const DATE =
  "M0 -57C26 -59 32 -40 31 -16C36 6 34 34 24 50C14 61 -16 61 -26 48C-36 30 -30 10 -32 -10C-33 -40 -24 -57 0 -57Z";

export const SUKKARI = "#a35d1f";
const MEDJOOL = "#5f2a18";
const KHALAS = "#722f14";

export function strawberry(dip?: string): Svg {
  const seeds = each(spiral(30), ({ x, y }) => ellipse(x * 44, y * 50 + 4, 1.6, 2.8, "#ffdf9a"));
  const coat = dip
    ? shape("M-60 -20Q0 0 60 -20V70H-60Z", sphere(dip, 0.22)) + place({ y: 30, squash: 0.7 }, drizzle(dip))
    : "";
  return lifted(
    3,
    shape(BERRY, sphere("#dc2338", 0.25)),
    clipped(BERRY, seeds, coat),
    times(6, (index) => place({ y: -42, turn: (index - 2.5) * 50 }, leaf(32, 15, lighten(LEAF, 0.12)))),
  );
}

export function raspberry(): Svg {
  return lifted(
    2,
    each(spiral(19).reverse(), ({ x, y }) => circle(x * 21, y * 23, 8.5, sphere("#cc2450"))),
  );
}

export function blueberry(): Svg {
  return lifted(2, circle(0, 0, 19, sphere("#414f86")), circle(2, -7, 4.5, "#222848"));
}

export function date(colour: string): Svg {
  const skin = mix(colour, "#4a2010", Math.round(between(0, 3)) / 12);
  const wrinkles = times(11, () => {
    const crease = `M${jitter(26)} ${between(-52, 30)}q${jitter(14)} 8 ${jitter(7)} 16t${jitter(9)} ${between(8, 20)}`;
    return line(crease, darken(skin, 0.5), 4, 0.35) + place({ x: -3 }, line(crease, lighten(skin, 0.55), 1.8, 0.45));
  });
  return group(
    lifted(3, shape(DATE, sphere(skin, 0.22))),
    clipped(DATE, wrinkles),
    line("M-14 -40q-8 10 -6 22m-1 10v8", WHITE, 4.5, 0.55),
    ellipse(0, -55, 6, 3, "#dcb474"),
  );
}

export function stuffedDate(index: number): Svg {
  const filling = cycle(
    [
      () =>
        shape("M0 -36C16 -14 18 30 0 34C-18 30 -16 -14 0 -36Z", sphere("#e6bd85")) +
        line("M-3 -18V22M4 -14V24", "#b5814a", 1, 0.7),
      () => crumbs(26, 9, 34, PISTACHIO, 4),
      () => line("M-4 -32Q2 0 -5 32", "#f29a26", 8) + line("M5 -28Q9 0 3 30", "#ffb94e", 7),
    ],
    index,
  );
  return group(date(MEDJOOL), ellipse(0, 0, 15, 44, "#2c1109"), filling());
}

export function bowlOfDates(colour: string, pattern = ""): Svg {
  const heap = each([2, 3, 4, 5], (count, row) =>
    times(count, (index) =>
      place({ x: (index - (count - 1) / 2) * 58, y: row * 32 - 84, turn: 70 + jitter(45), scale: 0.78 }, date(KHALAS)),
    ),
  );
  return vessel(PROFILES.lowBowl, colour, { pattern, contents: heap });
}
