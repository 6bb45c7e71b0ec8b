import { GROUNDS } from "~/.server/main/sample/catalogue/grounds";
import {
  BLACK,
  BURGUNDY,
  darken,
  EMERALD,
  GOLD,
  IVORY,
  KRAFT,
  POWDER_BLUE,
  POWDER_PINK,
  TONES,
  type Tone,
} from "../canvas/colour";
import { crescentOutline, crescentWidth, polar } from "../canvas/geometry";
import { lifted } from "../canvas/paint";
import { lying, type Pictures, standing } from "../canvas/picture";
import { cycle } from "../canvas/random";
import { each, group, line, place, type Svg } from "../canvas/svg";
import { hatBox } from "../containers/hat-box";
import { giftBox, grid, heartBox, openBox } from "../containers/open-box";
import { basket, PROFILES } from "../containers/vessel";
import { type Dome, dome, head, tulipBunch } from "../flowers/arrangements";
import { ruscus } from "../flowers/foliage";
import { hydrangea } from "../flowers/hydrangea";
import { orchid, orchidSpray } from "../flowers/orchid";
import { daisy, sunflower } from "../flowers/rayed";
import { rose } from "../flowers/rose";
import { peony } from "../flowers/ruffled";
import { balloonBunch } from "../gifts/balloons";
import { crescent, graduationCap, lantern, star } from "../gifts/ornaments";
import { praline } from "../sweets/confections";

const { blue, blush, cream, fuchsia, lilac, peach, pink, purple, red, white, yellow } = TONES;

function flowerBox(colour: string, ribbon: string, flowers: Dome, behind = "", above = ""): Svg {
  return hatBox(colour, ribbon, group(behind, place({ y: -104 }, dome({ rx: 222, ry: 150, ...flowers })), above));
}

export function blushRoseBox(): Svg {
  return flowerBox(POWDER_PINK, BURGUNDY, {
    blooms: [rose(pink), rose(cream), rose(peach), rose(blush)],
    count: 20,
    babysBreath: 6,
  });
}

export function babyBox(colour: string, tone: Tone): Svg {
  const balloons = balloonBunch(
    [
      { x: -150, y: -440, colour: IVORY },
      { x: 160, y: -430, colour: "#e3c785" },
      { x: 5, y: -500, colour: tone.mid },
    ],
    1.05,
  );
  return place(
    { scale: 0.88 },
    flowerBox(
      colour,
      IVORY,
      { blooms: [hydrangea(tone), rose(white), rose(cream)], count: 14, babysBreath: 5 },
      balloons,
    ),
  );
}

function roseCrescent(): Svg {
  const row = (angles: number[], inset: number, share: number): Svg =>
    each([...new Set(angles.flatMap((angle) => [angle, -angle]))], (angle, index) => {
      const width = crescentWidth(360, angle);
      const at = polar(360 - width * inset, 270 + angle);
      return head(rose(cycle([white, cream, cream, white], index)), { ...at, scale: 0.06 + (width * share) / 200 });
    });
  const flowers =
    row([119, 108, 93], 0.5, 1.05) + row([77, 63, 47, 29, 10], 0.25, 0.54) + row([72, 50, 26, 0], 0.74, 0.56);
  return group(
    place({ x: 20, y: -15, turn: -20 }, openBox(crescentOutline(360), GOLD, flowers)),
    line("M150 -290V-150", GOLD, 3),
    lifted(
      6,
      place({ x: 150, y: -155, scale: 0.85 }, lantern()),
      place({ x: 290, y: -90 }, star(32)),
      place({ x: 20, y: -40 }, star(22)),
    ),
  );
}

function sunshineBasket(): Svg {
  const handle = "M-226 -240C-290 -880 290 -880 226 -240";
  return place(
    { y: -20 },
    line(handle, darken(KRAFT, 0.25), 26),
    line(handle, KRAFT, 14),
    basket(PROFILES.basket),
    place({ y: -362 }, dome({ blooms: [sunflower, daisy], count: 14, rx: 225, ry: 135, sprigs: [ruscus] })),
  );
}

function royalOrchidBox(): Svg {
  const sprays = orchidSpray(white, 430, 300, 5) + place({ mirror: true }, orchidSpray(white, 385, 315, 5));
  return flowerBox(
    "#5c2a55",
    GOLD,
    { blooms: [orchid(white), rose(lilac), rose(lilac)], count: 16, ry: 118, sprigs: [] },
    sprays,
  );
}

export const boxPictures: Pictures = {
  "blush-rose-box": standing(GROUNDS.blush, blushRoseBox),
  "emerald-rose-box": standing(GROUNDS.sand, () =>
    flowerBox(EMERALD, GOLD, { blooms: [rose(red)], count: 21, babysBreath: 4 }),
  ),
  "heart-of-roses": lying(GROUNDS.pink, () => heartBox(BLACK, () => head(rose(red), { scale: 0.7 }))),
  "welcome-baby-boy": standing(GROUNDS.sky, () => babyBox(POWDER_BLUE, blue)),
  "welcome-baby-girl": standing(GROUNDS.pink, () => babyBox(POWDER_PINK, pink)),
  "graduation-box": standing(GROUNDS.butter, () =>
    flowerBox(
      BLACK,
      GOLD,
      { blooms: [rose(white), rose(yellow)], count: 19 },
      "",
      place({ x: 10, y: -362, turn: -9, scale: 1.05 }, graduationCap()),
    ),
  ),
  "crescent-of-roses": lying(GROUNDS.sage, roseCrescent),
  "sunshine-basket": standing(GROUNDS.sky, sunshineBasket),
  "tulip-hat-box": standing(GROUNDS.lilac, () =>
    hatBox(IVORY, "#7d4a9c", place({ y: 40 }, tulipBunch([purple, white, lilac], 410, 150)), true),
  ),
  "roses-and-pralines": lying(GROUNDS.blush, () =>
    giftBox(
      IVORY,
      "#d9769b",
      place({ x: 128 }, grid(2, 4, 126, praline)) +
        place(
          { x: -128 },
          grid(2, 4, 126, (index) => head(rose(cycle([pink, blush, blush, pink], index)), { scale: 0.78 })),
        ),
    ),
  ),
  "royal-orchid-box": standing(GROUNDS.lilac, royalOrchidBox),
  "eid-peony-box": standing(GROUNDS.sage, () =>
    flowerBox(
      "#fbf8f4",
      GOLD,
      { blooms: [peony(fuchsia), peony(blush), peony(pink)], count: 12, ry: 135, sprigs: [] },
      line("M0 -200V-340", GOLD, 6) + lifted(4, place({ y: -400 }, crescent(82))),
    ),
  ),
};
