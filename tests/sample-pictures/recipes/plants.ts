import { GROUNDS } from "~/.server/main/sample/catalogue/grounds";
import { CLAY, GOLD, IVORY, MINT, POWDER_BLUE, POWDER_PINK, STEM, TONES } from "../canvas/colour";
import { lerp, polar, spiral } from "../canvas/geometry";
import { lifted, sphere } from "../canvas/paint";
import { type Pictures, standing } from "../canvas/picture";
import { between, jitter, pick } from "../canvas/random";
import { each, ellipse, group, line, place, type Svg, times, withMirrorImage } from "../canvas/svg";
import { basket, hoop, PROFILES, vessel } from "../containers/vessel";
import { leaf, ruscus } from "../flowers/foliage";
import { orchidSpray } from "../flowers/orchid";
import { barrelCactus, columnCactus, pricklyPear } from "../plants/cactus";
import { monsteraLeaf, orchidLeaf, peaceLilyFlower, snakeLeaf } from "../plants/leaves";

/** Where a stalk ends, how far what it carries is turned, and how large that is. */
type Stalk = readonly [x: number, y: number, turn: number, scale: number];

function potted(colour: string, ...plant: Svg[]): Svg {
  const fluting = times(11, (index) => line(`M${(index - 5) * 27} -240L${(index - 5) * 21} 40`, "#000000", 3, 0.05));
  return vessel(PROFILES.pot, colour, { contents: group(...plant), pattern: fluting + hoop(118, 14, GOLD, 7) });
}

function onStalks(stalks: Stalk[], width: number, draw: () => Svg): Svg {
  return group(
    each(stalks, ([x, y]) => line(`M${x * 0.12} 30Q${x * 0.25} ${y * 0.7} ${x} ${y}`, STEM, width)),
    each(stalks, ([x, y, turn, scale]) => lifted(5, place({ x, y, turn, scale }, draw()))),
  );
}

export function whiteOrchidPlant(): Svg {
  return potted(
    "#8fae9d",
    place({ x: 14, y: 20 }, orchidSpray(TONES.white, 545, 305, 7)),
    place({ x: -14, y: 20, mirror: true }, orchidSpray(TONES.white, 430, 330, 6)),
    withMirrorImage(place({ turn: -34, scale: 0.75 }, orchidLeaf()), lifted(4, orchidLeaf())),
  );
}

export function oliveTree(): Svg {
  const bark = "#82694e";
  const branches = times(64, (index) => {
    const turn = index * 137.5;
    return place(
      { ...polar(index < 34 ? 80 : between(-70, 10), turn), turn: turn + jitter(30), scale: between(0.56, 0.7) },
      ruscus(pick(["#66855c", "#7d9873", "#52734f"])),
    );
  });
  const olives = each(spiral(15), ({ x, y }) =>
    ellipse(x * 190 + jitter(16), y * 170 + jitter(16), 10, 14, sphere(pick(["#443048", "#98a544"]))),
  );
  const trunk =
    line("M0 30C-22 -70 22 -130 0 -250", bark, 24) +
    line("M0 -220Q-20 -300 -80 -370M0 -220Q30 -300 80 -380M0 -240V-400", bark, 11);
  return vessel(PROFILES.pot, CLAY, {
    contents: trunk + place({ y: -355, squash: 0.85 }, branches, olives),
    pattern: hoop(150, 190, "#a8623f", 5),
  });
}

export function monstera(): Svg {
  const stalks: Stalk[] = [
    [10, -370, 4, 0.98],
    [-140, -300, -42, 0.95],
    [150, -290, 44, 0.98],
    [-170, -130, -82, 0.82],
    [170, -120, 86, 0.8],
    [-20, -150, -12, 0.88],
  ];
  return basket(PROFILES.pot, onStalks(stalks, 9, monsteraLeaf));
}

export function snakePlant(): Svg {
  const leaves = [
    [-4, 590],
    [8, 550],
    [-15, 500],
    [19, 450],
    [-27, 370],
    [30, 320],
    [2, 420],
    [-11, 300],
    [13, 250],
  ] as const;
  return potted(
    IVORY,
    each(leaves, ([turn, length]) => lifted(5, place({ x: turn * 3, turn }, snakeLeaf(length)))),
  );
}

export function peaceLily(): Svg {
  const row = (count: number, reach: number, spread: number): Stalk[] =>
    Array.from({ length: count }, (_, index) => {
      const turn = lerp(-spread, spread, index / (count - 1)) + jitter(5);
      const { x, y } = polar(reach * between(0.85, 1.1), turn * 0.8);
      return [x, y, turn * 1.15, between(0.9, 1.05)];
    });
  const flowers: Stalk[] = [
    [-10, -440, -4, 1],
    [-150, -370, -20, 0.92],
    [140, -390, 18, 0.96],
    [60, -270, 8, 0.85],
    [-80, -240, -12, 0.75],
  ];
  return potted(
    MINT,
    onStalks([...row(9, 170, 82), ...row(6, 90, 76), ...row(4, 24, 50)], 5, () => leaf(200, 88, "#2c6a43")),
    onStalks(flowers, 5, peaceLilyFlower),
  );
}

function cactusTrio(): Svg {
  return group(
    place({ y: -50, scale: 0.86 }, potted(IVORY, columnCactus())),
    place({ x: -245, scale: 0.72 }, potted(POWDER_PINK, barrelCactus())),
    place({ x: 245, scale: 0.72 }, potted(POWDER_BLUE, pricklyPear())),
  );
}

export const plantPictures: Pictures = {
  "white-orchid-plant": standing(GROUNDS.rose, whiteOrchidPlant),
  "little-olive-tree": standing(GROUNDS.butter, oliveTree),
  monstera: standing(GROUNDS.sage, monstera),
  "snake-plant": standing(GROUNDS.peach, snakePlant),
  "peace-lily": standing(GROUNDS.sky, peaceLily),
  "cactus-trio": standing(GROUNDS.sand, cactusTrio),
};
