import { BLACK, darken, GOLD, lighten } from "../canvas/colour";
import { crescentOutline, starOutline } from "../canvas/geometry";
import { blurred, cylinder, diagonal, lifted, metal, upwards } from "../canvas/paint";
import {
  circle,
  ellipse,
  group,
  line,
  ovalOutline,
  place,
  type Svg,
  shape,
  times,
  withMirrorImage,
} from "../canvas/svg";

export function goldLeafPaint(): string {
  return diagonal(lighten(GOLD, 0.55), GOLD, lighten(GOLD, 0.3), darken(GOLD, 0.25));
}

export function star(radius: number, points = 5): Svg {
  return shape(starOutline(points, radius, radius * (points === 5 ? 0.46 : 0.26)), goldLeafPaint());
}

export function crescent(radius: number): Svg {
  return place(
    { turn: -28 },
    shape(crescentOutline(radius), goldLeafPaint()),
    place({ x: radius * 0.34 }, star(radius * 0.3)),
  );
}

export function graduationCap(): Svg {
  const board = "M0 -72L180 -8L0 56L-180 -8Z";
  return lifted(
    5,
    shape("M-98 10V88Q0 140 98 88V10Z", cylinder(BLACK)),
    place({ y: 9 }, shape(board, darken(BLACK, 0.6))),
    shape(board, diagonal(lighten(BLACK, 0.22), BLACK)),
    line("M0 -8L128 12V72", GOLD, 5),
    ellipse(0, -9, 13, 8, GOLD),
    shape("M121 72H135L145 136H111Z", metal()),
    circle(128, 72, 9, GOLD),
  );
}

export function flame(): Svg {
  return group(
    blurred(10, circle(0, -22, 26, "#ffd977", 0.6)),
    shape("M0 0C-20 -6 -12 -32 0 -52C12 -32 20 -6 0 0Z", upwards("#f08a24", "#ffc63d")),
    shape("M0 -2C-9 -6 -6 -18 0 -28C6 -18 9 -6 0 -2Z", "#fff6d0"),
  );
}

/** Hangs from a ring at the origin and is 280 long. */
export function lantern(): Svg {
  const cage = "M-60 96H60L46 236H-46Z";
  return group(
    line(ovalOutline(0, 10, 11), GOLD, 5),
    shape("M0 18C10 44 52 48 58 90H-58C-52 48 -10 44 0 18Z", metal()),
    times(5, (index) => circle((index - 2) * 18, 74, 3.5, "#fff2c2")),
    shape(cage, upwards("#f3b44e", "#fff1c0", "#f8d58a")),
    place({ y: 206, scale: 1.1 }, flame()),
    line(cage, darken(GOLD, 0.15), 6),
    withMirrorImage(line("M0 108Q30 120 27 150L22 236M30 96L27 150", darken(GOLD, 0.15), 4)),
    shape("M-70 86H70V100H-70ZM-54 232H54V246H34L50 280H-50L-34 246H-54Z", metal()),
  );
}
