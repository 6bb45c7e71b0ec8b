import { EMERALD, GOLD, IVORY, POWDER_BLUE, POWDER_PINK, TONES, WHITE } from "../canvas/colour";
import { starOutline } from "../canvas/geometry";
import { clipped } from "../canvas/paint";
import { LARGE, type Picture, type Pictures } from "../canvas/picture";
import { between, jitter, pick } from "../canvas/random";
import { boxOutline, circle, each, group, line, ovalOutline, place, type Svg, shape, times } from "../canvas/svg";
import { garland } from "../flowers/arrangements";
import { ruscus } from "../flowers/foliage";
import { rose } from "../flowers/rose";
import { crescent, goldLeafPaint, graduationCap, lantern, star } from "../gifts/ornaments";
import { teddy } from "../gifts/teddy";
import { pastelBalloons } from "./addons";

const BORDER = boxOutline(910, 910, 6);

/** Flat, and filling its square, since it is what gets printed. */
function card(paper: () => string, motif: () => Svg): Picture {
  const draw = (): Svg =>
    group(
      shape(boxOutline(1000, 1000), paper()),
      clipped(BORDER, place({ scale: 1.14 }, motif())),
      line(BORDER, GOLD, 5),
    );
  return { ground: WHITE, pixels: LARGE, draw };
}

function scattered(count: number, draw: () => Svg): Svg {
  return times(count, () => place({ x: jitter(375), y: jitter(375), turn: between(0, 90) }, draw()));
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
    line(boxOutline(760, 760), IVORY, 3),
    line(starOutline(8, 130, 99), IVORY, 5),
    line(starOutline(8, 84, 46), IVORY, 4),
    circle(0, 0, 12, IVORY),
  );
}

export const cardPictures: Pictures = {
  "card-floral": card(
    () => "#fffaf5",
    () =>
      line(ovalOutline(0, 0, 150), GOLD, 3) +
      garland([rose(TONES.pink), rose(TONES.peach), rose(TONES.blush)], 215, 0, 345, 0.46),
  ),
  "card-eid": card(() => EMERALD, eidNight),
  "card-graduation": card(() => "#fffaf0", laurelledCap),
  "card-new-baby": card(() => "#cfe2f1", teddyOnCloud),
  "card-birthday": card(
    () => "#fffaf5",
    () => confetti() + place({ y: 350, scale: 0.86 }, pastelBalloons()),
  ),
  "card-gold": card(goldLeafPaint, embossedStar),
};
