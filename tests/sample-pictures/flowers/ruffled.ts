import { mix, TONES, type Tone } from "../canvas/colour";
import { curveThrough, GOLDEN_ANGLE, lerp, type Pair, polar, spiral } from "../canvas/geometry";
import { lifted, outwards } from "../canvas/paint";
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
    shape(outline, outwards(102, deep, mix(deep, mid, 0.2), mix(deep, mid, 0.6), mid, light)),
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
    const inner = { ...tone, mid: mix(tone.mid, tone.deep, 0.25) };
    const guards = times(11, (index, share) =>
      place({ turn: start + index * GOLDEN_ANGLE, scale: lerp(1.1, 0.9, share) }, ruffledPetal(tone, 44, 4)),
    );
    const heart = times(26, (index, share) => {
      const stance = {
        x: jitter(6),
        y: -16 + jitter(5),
        turn: index * GOLDEN_ANGLE + jitter(20),
        scale: lerp(0.74, 0.3, share),
      };
      return place(stance, ruffledPetal(inner, 28, 9));
    });
    // Petals that curl up in front give a peony its bowl.
    const bowl = each(
      [
        [-26, 44, -40],
        [28, 44, 42],
        [0, 66, 0],
      ] as const,
      ([x, y, turn]) =>
        place(
          { x, y, turn: turn + jitter(8), scale: 0.56 },
          lifted(4, ruffledPetal({ ...tone, deep: mix(tone.deep, tone.mid, 0.45) }, 62, 5)),
        ),
    );
    return place({ turn: jitter(28) }, guards, heart, place({ y: -18 }, stamens(13)), bowl);
  };
}

export function taifRose(): Svg {
  const petals = times(26, (index, share) =>
    place({ turn: index * GOLDEN_ANGLE + jitter(16), scale: lerp(1.02, 0.34, share) }, ruffledPetal(TONES.taif, 44, 6)),
  );
  return group(petals, stamens(12));
}
