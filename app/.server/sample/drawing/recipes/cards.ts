import { GROUNDS } from "../../catalogue/grounds";
import { EMERALD, GOLD, IVORY, POWDER_BLUE, POWDER_PINK, TONES, WHITE } from "../canvas/colour";
import { starOutline } from "../canvas/geometry";
import { clipped, lifted } from "../canvas/paint";
import { type Picture, type Pictures, SMALL } from "../canvas/picture";
import { between, jitter, pick } from "../canvas/random";
import { boxOutline, circle, each, group, line, ovalOutline, place, type Svg, shape, times } from "../canvas/svg";
import { garland } from "../flowers/arrangements";
import { ruscus } from "../flowers/foliage";
import { rose } from "../flowers/rose";
import { crescent, goldLeafPaint, graduationCap, lantern, star } from "../gifts/ornaments";
import { teddy } from "../gifts/teddy";
import { pastelBalloons } from "./addons";

const BORDER = boxOutline(640, 790, 6);

function card(ground: string, paper: () => string, motif: () => Svg): Picture {
  const draw = (): Svg =>
    group(
      place({ turn: 5 }, lifted(8, shape(boxOutline(730, 850, 12), IVORY))),
      lifted(10, shape(boxOutline(700, 850, 12), paper())),
      clipped(BORDER, motif()),
      line(BORDER, GOLD, 4),
    );
  return { ground, pixels: SMALL, draw };
}

function scattered(count: number, draw: () => Svg): Svg {
  return times(count, () => place({ x: jitter(300), y: jitter(375), turn: between(0, 90) }, draw()));
}

function eidNight(): Svg {
  const lanterns = each(
    [
      [-200, -300, 0.8],
      [0, -350, 0.62],
      [200, -280, 0.8],
    ] as const,
    ([x, y, scale]) => line(`M${x} -400V${y}`, GOLD, 3) + place({ x, y, scale }, lantern()),
  );
  return group(
    scattered(40, () => star(between(5, 13), 4)),
    lanterns,
    place({ y: 145 }, crescent(190)),
  );
}

function laurelledCap(): Svg {
  const branch = place({ x: 10, y: 300, turn: 52, scale: 1.12 }, ruscus(GOLD));
  return group(
    scattered(36, () => star(between(6, 16))),
    branch,
    place({ mirror: true }, branch),
    place({ y: -110, turn: -8, scale: 1.5 }, graduationCap()),
  );
}

function teddyOnCloud(): Svg {
  const cloud = each(
    [
      [-190, 250, 80],
      [-90, 270, 95],
      [40, 275, 100],
      [170, 250, 90],
    ] as const,
    ([x, y, radius]) => circle(x, y, radius, WHITE),
  );
  return group(
    scattered(30, () => star(between(8, 20))),
    cloud,
    place({ y: 235, scale: 0.7 }, teddy(POWDER_PINK)),
  );
}

function confetti(): Svg {
  return scattered(70, () =>
    shape(boxOutline(16, 8, 2), pick([TONES.pink.mid, TONES.yellow.mid, POWDER_BLUE, TONES.lilac.mid])),
  );
}

function embossedStar(): Svg {
  return group(
    line(boxOutline(610, 760), IVORY, 3),
    line(starOutline(8, 130, 99), IVORY, 5),
    line(starOutline(8, 84, 46), IVORY, 4),
    circle(0, 0, 12, IVORY),
  );
}

export const cardPictures: Pictures = {
  "card-floral": card(
    GROUNDS.pink,
    () => "#fffaf5",
    () =>
      line(ovalOutline(0, 0, 150), GOLD, 3) +
      garland([rose(TONES.pink), rose(TONES.peach), rose(TONES.blush)], 215, 0, 345, 0.46),
  ),
  "card-eid": card(GROUNDS.sage, () => EMERALD, eidNight),
  "card-graduation": card(GROUNDS.butter, () => "#fffaf0", laurelledCap),
  "card-new-baby": card(GROUNDS.sky, () => "#cfe2f1", teddyOnCloud),
  "card-birthday": card(
    GROUNDS.lilac,
    () => "#fffaf5",
    () => confetti() + place({ y: 350, scale: 0.86 }, pastelBalloons()),
  ),
  "card-gold": card(GROUNDS.sand, goldLeafPaint, embossedStar),
};
