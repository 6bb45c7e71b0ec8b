import { mix, type Tone } from "../canvas/colour";
import { spiral } from "../canvas/geometry";
import { outwards } from "../canvas/paint";
import { between, jitter } from "../canvas/random";
import { circle, each, group, line, place, type Svg, shape, times } from "../canvas/svg";
import type { Bloom } from "./bloom";

const SEPAL = "M0 0C-15 -6 -12 -17 0 -21C12 -17 15 -6 0 0Z";

function floret({ deep, mid, light }: Tone, brightness: number): Svg {
  const step = Math.round(Math.max(0, Math.min(1, brightness)) * 6) / 6;
  const paint = outwards(21, mix(deep, mid, 0.3 + step * 0.6), mix(mid, light, step));
  const sepal = group(shape(SEPAL, paint), line(SEPAL, deep, 0.6, 0.4));
  return group(
    circle(1, 3, 19, deep, 0.22),
    times(4, (index) => place({ turn: index * 90 }, sepal)),
    circle(0, 0, 2.2, "#fbf8dc"),
  );
}

export function hydrangea(tone: Tone): Bloom {
  return () =>
    group(
      circle(0, 0, 90, tone.deep),
      each(spiral(52).reverse(), ({ x, y, reach }) =>
        place(
          { x: x * 90 + jitter(3), y: y * 88 + jitter(3), turn: between(0, 90), scale: 1.08 - reach * 0.22 },
          floret(tone, 0.62 - y * 0.35 - x * 0.15 + jitter(0.25)),
        ),
      ),
    );
}
