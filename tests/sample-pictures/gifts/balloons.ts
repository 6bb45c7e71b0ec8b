import { darken, GOLD, WHITE } from "../canvas/colour";
import type { Point } from "../canvas/geometry";
import { blurred, sphere } from "../canvas/paint";
import { each, ellipse, group, line, place, type Svg, shape } from "../canvas/svg";

const ROUND = "M0 108C-44 96 -88 40 -88 -14C-88 -70 -48 -104 0 -104C48 -104 88 -70 88 -14C88 40 44 96 0 108Z";

export function glint(x: number, y: number, size: number): Svg {
  return place({ x, y, turn: 35 }, blurred(size / 5, ellipse(0, 0, size * 0.5, size, WHITE, 0.65)));
}

export function balloon(colour: string): Svg {
  return group(
    shape("M0 102L-11 122H11Z", darken(colour, 0.15)),
    shape(ROUND, sphere(colour, 0.5)),
    glint(-40, -52, 24),
  );
}

/** Balloons whose strings meet at the origin. */
export function balloonBunch(balloons: (Point & { colour: string })[], scale: number): Svg {
  return group(
    each(balloons, ({ x, y }) => line(`M0 0Q${x * 0.7} ${y * 0.4} ${x} ${y}`, GOLD, 2.2)),
    each(balloons, ({ x, y, colour }) => place({ x, y, scale, turn: (x / -y) * 22 }, balloon(colour))),
  );
}
