import { mix, TONES, type Tone } from "../canvas/colour";
import { curveThrough, GOLDEN_ANGLE, lerp, type Pair, polar, spiral } from "../canvas/geometry";
import { outwards } from "../canvas/paint";
import { between, jitter } from "../canvas/random";
import { circle, each, group, line, place, type Svg, shape, times } from "../canvas/svg";
import type { Bloom } from "./bloom";

function ruffledPetal({ deep, mid, light }: Tone, spread: number, ruffle: number): Svg {
  const edge = Array.from({ length: 9 }, (_, index): Pair => {
    const side = index / 4 - 1;
    const { x, y } = polar(100 - 30 * Math.abs(side) ** 3 + jitter(ruffle), side * spread);
    return [x, y];
  });
  const outline = `M0 0${curveThrough([[0, 0], ...edge, [0, 0]])}Z`;
  return group(
    place({ scale: 1.07, turn: 2 }, shape(outline, deep, 0.17)),
    shape(outline, outwards(102, deep, mix(deep, mid, 0.4), mid, mix(mid, light, 0.3), light)),
    line(outline, light, 1.2, 0.6),
  );
}

function stamens(radius: number): Svg {
  return each(spiral(22), ({ x, y }, index) =>
    circle(x * radius + jitter(1), y * radius + jitter(1), 2.3, index % 3 ? TONES.yellow.light : TONES.yellow.deep),
  );
}

export function peony(tone: Tone): Bloom {
  return () => {
    const start = between(0, 360);
    const guards = times(7, (index) => place({ turn: start + index * 103, scale: 1.03 }, ruffledPetal(tone, 46, 3)));
    const heart = times(46, (index, share) => {
      const stance = {
        y: -4 - 14 * share,
        turn: start + index * GOLDEN_ANGLE + jitter(12),
        scale: lerp(0.86, 0.2, share),
      };
      return place(stance, ruffledPetal(tone, 30, 7));
    });
    return group(guards, heart);
  };
}

export function taifRose(): Svg {
  const petals = times(26, (index, share) =>
    place({ turn: index * GOLDEN_ANGLE + jitter(16), scale: lerp(1.02, 0.34, share) }, ruffledPetal(TONES.taif, 44, 6)),
  );
  return group(petals, stamens(12));
}
