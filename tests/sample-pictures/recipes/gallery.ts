import { GROUNDS } from "~/.server/main/sample/catalogue/grounds";
import { BURGUNDY, darken, EMERALD, GOLD, IVORY, lighten, POWDER_BLUE, TONES, WHITE } from "../canvas/colour";
import { lerp, polar, starOutline } from "../canvas/geometry";
import { across, lifted, metal, sphere, upwards } from "../canvas/paint";
import { LARGE, type Picture, type Pictures } from "../canvas/picture";
import { between, cycle, jitter } from "../canvas/random";
import {
  boxOutline,
  circle,
  each,
  group,
  line,
  ovalOutline,
  place,
  type Svg,
  shape,
  times,
  withMirrorImage,
} from "../canvas/svg";
import { garland, posy } from "../flowers/arrangements";
import { rose } from "../flowers/rose";
import { peony } from "../flowers/ruffled";
import { crescent, lantern, star } from "../gifts/ornaments";
import { teddy } from "../gifts/teddy";
import { babyBox, blushRoseBox } from "./boxes";
import { twoTierCake } from "./cakes";
import { chocolatePyramid, coffeeAndDates } from "./chocolate";
import { monstera, oliveTree, peaceLily, snakePlant, whiteOrchidPlant } from "./plants";
import {
  coralPeonyBowl,
  hydrangeaInPorcelain,
  pinkLilyVase,
  springTulipVase,
  sunflowersInClay,
  whiteRoseVase,
} from "./vases";

const { blue, blush, cream, pink, white } = TONES;
const WEDDING_BLOOMS = [rose(white), peony(blush), rose(cream), rose(pink)];

function scene(ground: string, draw: () => Svg): Picture {
  return { ground, pixels: LARGE, draw };
}

function at(x: number, y: number, scale: number, subject: Svg): Svg {
  return place({ x, y, scale }, subject);
}

function floor(from: number, colour: string): Svg {
  return shape(`M-500 ${from}H500V500H-500Z`, upwards(lighten(colour, 0.2), darken(colour, 0.06)));
}

function alcove(halfWidth: number, top: number, bottom: number): Svg {
  const outline = `M${-halfWidth} ${bottom}V${top + halfWidth}a${halfWidth} ${halfWidth} 0 0 1 ${2 * halfWidth} 0V${bottom}Z`;
  return shape(outline, WHITE, 0.5) + line(outline, GOLD, 3, 0.7);
}

function folds(colour: string, count: number): string {
  return across(
    ...Array.from({ length: count }, (_, index) => (index % 2 ? darken(colour, 0.09) : lighten(colour, 0.1))),
  );
}

function table(top: number, cloth: string): Svg {
  return group(
    shape(`M-450 ${top + 100}H450L462 500H-462Z`, folds(cloth, 23)),
    lifted(5, shape(`M-400 ${top}H400L452 ${top + 100}v14H-452v-14Z`, lighten(cloth, 0.14))),
    line(`M-451 ${top + 113}H451`, GOLD, 4),
  );
}

function weddingArch(): Svg {
  return group(
    floor(330, "#e2cfc4"),
    shape("M-170 330H170L290 500H-290Z", WHITE, 0.75),
    alcove(290, -360, 330),
    withMirrorImage(
      shape("M0 -360C-60 -120 -200 20 -262 90L-215 345H-300V-70A300 300 0 0 1 0 -360Z", folds("#fffaf5", 9)),
      line("M-300 350V-70", GOLD, 9),
    ),
    place({ y: -70 }, garland(WEDDING_BLOOMS, 300, -98, 98, 0.5)),
    times(4, (index) =>
      withMirrorImage(
        place(
          { x: 302, y: 60 + index * 88, turn: 90 + jitter(25), scale: 0.62 },
          posy(WEDDING_BLOOMS.slice(index % 2)),
        ),
      ),
    ),
    withMirrorImage(at(175, 262, 0.42, lantern()), at(385, 410, 0.66, posy(WEDDING_BLOOMS))),
    times(36, () =>
      place({ x: jitter(220), y: between(360, 490), squash: 0.5, turn: jitter(20) }, circle(0, 0, 9, pink.mid, 0.8)),
    ),
  );
}

function majlisTable(): Svg {
  return group(
    alcove(300, -440, 260),
    at(0, -335, 1, crescent(62)),
    withMirrorImage(line("M385 -500V-380", GOLD, 3), at(385, -384, 0.72, lantern())),
    table(225, BURGUNDY),
    times(13, (index) => at((index - 6) * 68, 400, 1, shape(starOutline(4, 30, 18), index % 2 ? IVORY : GOLD))),
    withMirrorImage(line("M0 358H452M0 442H456", EMERALD, 10)),
    at(10, 255, 0.6, whiteRoseVase()),
    at(-235, 298, 0.44, coffeeAndDates()),
    at(265, 298, 0.41, chocolatePyramid()),
  );
}

function vaseShelves(): Svg {
  const shelf = (y: number, vases: (() => Svg)[]): Svg =>
    group(
      lifted(8, at(0, y + 8, 1, shape(boxOutline(940, 34, 5), upwards("#b08a5e", "#dcc09a")))),
      each(vases, (vase, index) => at((index - 1) * 305, y - 4, 0.44, vase())),
    );
  return group(
    times(3, (index) => at((index - 1) * 305, 0, 1, alcove(140, -465, 430))),
    shelf(-40, [springTulipVase, hydrangeaInPorcelain, pinkLilyVase]),
    shelf(420, [whiteRoseVase, coralPeonyBowl, sunflowersInClay]),
  );
}

function newbornReception(): Svg {
  const colours = [POWDER_BLUE, "#fbf8f4", blue.mid, "#fbf8f4", "#e3c785"];
  const arch = times(64, (index, share) => {
    const { x, y } = polar(365 + jitter(44), lerp(-128, 128, share));
    return circle(x, y - 30, index % 3 ? between(38, 58) : between(20, 30), sphere(cycle(colours, index), 0.6));
  });
  return group(
    alcove(340, -370, 300),
    each(
      [
        [-130, -170],
        [0, -230],
        [130, -160],
      ] as const,
      ([x, y]) => line(`M${x} -360V${y}`, GOLD, 2) + at(x, y, 1, star(26)),
    ),
    lifted(6, arch),
    table(270, "#f4f1ec"),
    at(0, 325, 0.58, babyBox(POWDER_BLUE, blue)),
    at(-255, 345, 0.36, teddy(blue.mid)),
    at(260, 342, 0.38, chocolatePyramid()),
  );
}

function engagementTable(): Svg {
  return group(
    shape(boxOutline(1000, 1000), folds(GROUNDS.rose, 27)),
    circle(0, -70, 340, WHITE, 0.5),
    line(ovalOutline(0, -70, 340), metal(), 8),
    place({ y: -70 }, garland(WEDDING_BLOOMS, 340, -80, -12, 0.44), garland(WEDDING_BLOOMS, 340, 48, 86, 0.4)),
    table(265, "#fbf6ef"),
    at(0, 320, 0.62, twoTierCake()),
    at(-305, 335, 0.34, blushRoseBox()),
    at(305, 335, 0.34, blushRoseBox()),
  );
}

function greenCorner(): Svg {
  return group(
    floor(290, "#d9c3a5"),
    alcove(250, -430, 140),
    line("M0 -430V140M-250 -170H250", GOLD, 3, 0.7),
    lifted(5, at(0, 148, 1, shape(boxOutline(560, 20, 4), IVORY))),
    at(0, 132, 0.44, whiteOrchidPlant()),
    at(-305, 370, 0.72, oliveTree()),
    at(325, 370, 0.64, snakePlant()),
    at(135, 440, 0.5, monstera()),
    at(-125, 450, 0.42, peaceLily()),
  );
}

export const galleryPictures: Pictures = {
  "gallery-wedding-arch": scene(GROUNDS.sage, weddingArch),
  "gallery-majlis-table": scene(GROUNDS.sand, majlisTable),
  "gallery-vase-shelves": scene(GROUNDS.sage, vaseShelves),
  "gallery-newborn-reception": scene(GROUNDS.sky, newbornReception),
  "gallery-engagement-table": scene(GROUNDS.rose, engagementTable),
  "gallery-green-corner": scene(GROUNDS.butter, greenCorner),
};
