import { darken, GOLD, lighten } from "../canvas/colour";
import { heartOutline, type Pair } from "../canvas/geometry";
import { diagonal, lifted } from "../canvas/paint";
import { boxOutline, each, group, line, place, type Svg, shape, times } from "../canvas/svg";
import { bow } from "./ribbon";

function walls(outline: string, colour: string, depth: number): Svg {
  const layers = times(depth / 2, (index, share) =>
    place({ y: depth - index * 2 }, line(outline, darken(colour, 0.14 + share * 0.2), 24)),
  );
  return lifted(16, layers, shape(outline, darken(colour, 0.3)));
}

/** A box of any outline, seen from above and a little in front. */
export function openBox(outline: string, colour: string, contents: Svg): Svg {
  return group(walls(outline, colour, 44), line(outline, colour, 24), line(outline, lighten(GOLD, 0.2), 5), contents);
}

function ribbonedLid(size: number, colour: string, ribbon: string): Svg {
  const outline = boxOutline(size, size, 14);
  return group(
    lifted(12, shape(outline, diagonal(lighten(colour, 0.14), darken(colour, 0.14)))),
    line(boxOutline(size - 36, size - 36, 6), GOLD, 2.5),
    place({ y: -size * 0.3 }, shape(boxOutline(size, 36), ribbon)),
    shape(boxOutline(36, size), ribbon),
    place({ y: -size * 0.3, scale: 0.9 }, bow(ribbon, 0.7)),
  );
}

export function grid(columns: number, rows: number, pitch: number, draw: (index: number) => Svg): Svg {
  return times(columns * rows, (index) =>
    place(
      { x: ((index % columns) - (columns - 1) / 2) * pitch, y: (Math.floor(index / columns) - (rows - 1) / 2) * pitch },
      draw(index),
    ),
  );
}

/** A square box in front of its own lid. */
export function giftBox(colour: string, ribbon: string, contents: Svg): Svg {
  return place(
    { scale: 0.95 },
    place({ x: 62, y: -98, turn: 14 }, ribbonedLid(520, colour, ribbon)),
    place({ x: -50, y: 78, turn: -6 }, openBox(boxOutline(540, 540, 10), colour, contents)),
  );
}

const HALF_HEART = [
  [112, -196],
  [216, -186],
  [262, -92],
  [154, -98],
  [52, -106],
  [212, 2],
  [104, -6],
  [146, 92],
  [62, 160],
] as const;
const HEART_MIDDLE = [
  [0, -12],
  [0, 84],
  [0, 232],
] as const;

/** A heart-shaped box packed with things about 110 across. */
export function heartBox(colour: string, draw: (index: number) => Svg): Svg {
  const spots = [...HALF_HEART, ...HEART_MIDDLE, ...HALF_HEART.map(([x, y]): Pair => [-x, y])];
  const contents = each(spots, ([x, y], index) => place({ x, y }, draw(index)));
  return place({ y: -8, scale: 1.04 }, openBox(heartOutline(336), colour, contents));
}
