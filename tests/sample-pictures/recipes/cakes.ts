import { GROUNDS } from "~/.server/main/sample/catalogue/grounds";
import { GOLD, IVORY, MINT, POWDER_PINK, TONES } from "../canvas/colour";
import { bandOutline } from "../canvas/geometry";
import { cylinder } from "../canvas/paint";
import { type Pictures, standing } from "../canvas/picture";
import { between, cycle, jitter, pick } from "../canvas/random";
import { line, place, type Svg, shape, times } from "../canvas/svg";
import { posy } from "../flowers/arrangements";
import { rose } from "../flowers/rose";
import { taifRose } from "../flowers/ruffled";
import { birthdayCandle, cakeStand, creamSwirl, glaze, onSide, pearls, ring, tier } from "../sweets/cake";
import { crumbs, DARK_CHOCOLATE, MILK_CHOCOLATE, PISTACHIO, truffle } from "../sweets/confections";
import { blueberry, raspberry, strawberry } from "../sweets/fruit";

const RADIUS = 255;
const HEIGHT = 320;
const CREAM = "#fdf6ea";
const SPRINKLES = ["#ec6f9c", "#f6bf2c", "#5fa9de", "#67bd9a", "#a583d8"];

/** Scatters things over the side of a cake, most thickly at its foot. */
function speckles(count: number, upTo: number, draw: () => Svg): Svg {
  return times(count, () =>
    place({ ...onSide(RADIUS, jitter(RADIUS - 8), 10 + between(0, 1) ** 2 * upTo), turn: between(0, 180) }, draw()),
  );
}

function chocolateFudgeCake(): Svg {
  return cakeStand(
    IVORY,
    tier(RADIUS, HEIGHT, MILK_CHOCOLATE),
    speckles(110, 90, () => line("M0 0h4", pick([GOLD, DARK_CHOCOLATE]), 5)),
    glaze(RADIUS, HEIGHT, DARK_CHOCOLATE),
    ring(195, HEIGHT, 11, (index) => creamSwirl("#a9744c") + place({ y: -66, scale: 0.74 }, truffle(index))),
    pearls(RADIUS, 0, DARK_CHOCOLATE),
  );
}

function strawberryCreamCake(): Svg {
  const berry = (): Svg => place({ y: -50, turn: jitter(22), scale: 0.9 }, strawberry());
  return cakeStand(
    MINT,
    tier(RADIUS, HEIGHT, CREAM),
    glaze(RADIUS, HEIGHT, "#f3a3b3"),
    ring(60, HEIGHT + 66, 3, berry),
    ring(125, HEIGHT + 14, 7, berry),
    ring(210, HEIGHT, 16, (index) => (index % 2 ? creamSwirl() : place({ y: 6, scale: 0.8 }, berry())), true),
    pearls(RADIUS, 0, CREAM),
  );
}

function pistachioRoseCake(): Svg {
  return cakeStand(
    GOLD,
    tier(RADIUS, HEIGHT, "#c9d8a0"),
    speckles(330, 130, () => line("M0 0h4", pick([...PISTACHIO, ...PISTACHIO, TONES.taif.mid]), 7)),
    glaze(RADIUS, HEIGHT, CREAM),
    place({ y: -HEIGHT }, crumbs(70, 228, 50, [...PISTACHIO, TONES.taif.mid], 4)),
    place({ y: -HEIGHT - 66, scale: 1.35 }, posy([taifRose, rose(TONES.blush), rose(TONES.pink)])),
  );
}

function confettiCake(): Svg {
  return cakeStand(
    POWDER_PINK,
    tier(RADIUS, HEIGHT, CREAM),
    speckles(240, HEIGHT - 30, () => line("M-5 0h10", pick(SPRINKLES), 6)),
    ring(130, HEIGHT + 6, 7, (index) => place({ scale: 1.2 }, birthdayCandle(cycle(SPRINKLES, index)))),
    ring(218, HEIGHT, 18, (index) =>
      place({ scale: 0.8 }, creamSwirl(cycle(["#f8c6d6", "#c4e0f2", "#fbe7a6"], index))),
    ),
    pearls(RADIUS, 0, "#f8c6d6"),
  );
}

function redVelvetCake(): Svg {
  return cakeStand(
    IVORY,
    tier(RADIUS, HEIGHT, "#9c1c2c", CREAM),
    speckles(420, HEIGHT - 30, () => line("M0 0h2", pick(["#741220", "#bd3a46"]), 4)),
    times(3, (index) => shape(bandOutline(RADIUS + 4, 76 + index * 108, 105 + index * 108), cylinder(CREAM))),
    ring(200, HEIGHT, 12, (index) => creamSwirl() + place({ y: -66 }, index % 2 ? blueberry() : raspberry())),
  );
}

function saffronMilkCake(): Svg {
  const height = 275;
  const threads = (): Svg =>
    times(3, () => line(`M${jitter(10)} -52q${jitter(14)} -10 ${jitter(20)} -22`, "#cf3f14", 2.5));
  return cakeStand(
    GOLD,
    tier(RADIUS + 15, height, "#efbf4e"),
    speckles(300, height - 40, () => line("M0 0h2", pick(["#d9a030", "#f9dc8c"]), 4)),
    glaze(RADIUS + 15, height, "#fff1cb"),
    place({ y: -height - 76, scale: 1.05 }, posy([rose(TONES.yellow), rose(TONES.cream)])),
    ring(222, height, 16, () => creamSwirl() + threads(), true),
  );
}

export function twoTierCake(): Svg {
  const roses = [rose(TONES.blush), rose(TONES.cream), rose(TONES.pink)];
  return cakeStand(
    GOLD,
    tier(RADIUS, 215, CREAM),
    pearls(RADIUS, 0, IVORY),
    place({ y: -215 }, tier(170, 205, CREAM), pearls(170, 0, IVORY)),
    place({ x: -40, y: -462, turn: -8, scale: 0.92 }, posy(roses)),
    place({ x: 130, y: -225, turn: -38, scale: 0.92 }, posy(roses)),
    place({ x: -150, y: -20, turn: 22, scale: 0.86 }, posy(roses)),
  );
}

export const cakePictures: Pictures = {
  "chocolate-fudge-cake": standing(GROUNDS.peach, chocolateFudgeCake),
  "strawberry-cream-cake": standing(GROUNDS.pink, strawberryCreamCake),
  "pistachio-and-rose-cake": standing(GROUNDS.blush, pistachioRoseCake),
  "confetti-birthday-cake": standing(GROUNDS.sky, confettiCake),
  "red-velvet-cake": standing(GROUNDS.rose, redVelvetCake),
  "saffron-milk-cake": standing(GROUNDS.lilac, saffronMilkCake),
  "two-tier-rose-cake": standing(GROUNDS.sage, twoTierCake),
};
