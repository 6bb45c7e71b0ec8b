import { mix, type Tone } from "../canvas/colour";
import { GOLDEN_ANGLE, lerp } from "../canvas/geometry";
import { outwards } from "../canvas/paint";
import { between, jitter } from "../canvas/random";
import { circle, group, line, place, type Svg, shape, times } from "../canvas/svg";
import type { Bloom } from "./bloom";

const PETALS = 19;

function petal({ deep, mid, light }: Tone, inwardness: number): Svg {
  const width = lerp(60, 84, inwardness);
  const tip = jitter(14);
  const shoulder = -74 + jitter(5);
  const rim = `M${-width} -38C${-width} ${shoulder} -34 -97 ${tip} -100C36 -94 ${width} ${shoulder} ${width} -38`;
  const outline = `${rim}C${width} 0 30 14 0 14C-30 14 ${-width} 0 ${-width} -38Z`;
  const body = mix(mid, deep, inwardness * 0.3);
  return group(
    place({ scale: 1.13 }, shape(outline, deep, 0.13)),
    place({ scale: 1.06 }, shape(outline, deep, 0.2)),
    shape(outline, outwards(102, deep, deep, deep, mix(deep, body, 0.5), mix(body, light, 0.1), mix(body, light, 0.9))),
    line(rim, light, lerp(1.1, 6, inwardness ** 2), 0.85),
  );
}

export function rose(tone: Tone): Bloom {
  return () => {
    const start = between(0, 360);
    return group(
      times(PETALS, (index, share) =>
        place(
          { y: -13 * share, turn: start + index * GOLDEN_ANGLE, scale: lerp(1.04, 0.15, share ** 1.05) },
          petal(tone, share),
        ),
      ),
      circle(0, -13, 6, tone.deep),
      line("M-5 -11a6 6 0 1 1 8 3", tone.light, 1.6, 0.8),
    );
  };
}
