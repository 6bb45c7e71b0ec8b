import { mix, STEM, TONES, type Tone } from "../canvas/colour";
import { alongCurve, lerp, type Point } from "../canvas/geometry";
import { lifted, outwards, sphere } from "../canvas/paint";
import { jitter } from "../canvas/random";
import { ellipse, group, line, place, type Svg, shape, times, withMirrorImage } from "../canvas/svg";
import type { Bloom } from "./bloom";

const SEPAL = "M0 0C-40 -28 -36 -80 0 -98C36 -80 40 -28 0 0Z";
const WING = "M0 0C18 -48 62 -74 92 -44C114 -16 100 32 66 36C40 38 16 18 0 0Z";

function lip(): Svg {
  const { fuchsia, yellow } = TONES;
  return group(
    withMirrorImage(shape("M0 10C8 -6 28 -2 24 14C20 26 8 24 0 20Z", fuchsia.mid)),
    shape("M0 16C-22 24 -14 42 0 52C14 42 22 24 0 16Z", fuchsia.deep, 0.9),
    ellipse(0, 15, 8, 8, yellow.mid),
    ellipse(0, -2, 7, 9, sphere(TONES.white.light)),
  );
}

export function orchid({ deep, mid, light }: Tone): Bloom {
  return () => {
    const sepal = shape(SEPAL, outwards(100, deep, mid, mix(mid, light, 0.6)));
    const wing = group(
      shape(WING, outwards(104, mix(deep, mid, 0.4), mid, mix(mid, light, 0.6), light)),
      times(6, (_, share) => line(`M8 -2Q46 ${lerp(-40, 18, share)} 86 ${lerp(-38, 20, share)}`, deep, 1, 0.22)),
      line(WING, light, 1.4, 0.8),
    );
    return place(
      { turn: jitter(18) },
      times(3, (index) => place({ turn: (index - 1) * 140 }, sepal)),
      lifted(3, withMirrorImage(wing)),
      lip(),
    );
  };
}

/** A stem that rises from the origin and arches to the right, with buds at its tip. */
export function orchidSpray(tone: Tone, height: number, reach: number, blooms: number): Svg {
  const bend: Point = { x: -reach * 0.12, y: -height * 1.42 };
  const tip: Point = { x: reach, y: -height * 0.78 };
  const bud = (index: number): Svg => {
    const { x, y } = alongCurve(bend, tip, 1 - index * 0.035);
    return ellipse(x + (index % 2 ? -9 : 3), y + 6, 9 + index * 2, 11 + index * 2, sphere(mix(STEM, tone.light, 0.35)));
  };
  const flower = (index: number, share: number): Svg => {
    const { x, y } = alongCurve(bend, tip, lerp(0.88, 0.36, share ** 1.25));
    const side = index % 2 ? -1 : 1;
    return lifted(4, place({ x: x + side * 22, y: y + side * 26, scale: lerp(0.54, 0.7, share) }, orchid(tone)()));
  };
  return group(line(`M0 0Q${bend.x} ${bend.y} ${tip.x} ${tip.y}`, "#55703c", 7), times(3, bud), times(blooms, flower));
}
