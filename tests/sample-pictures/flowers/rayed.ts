import { mix, TONES, type Tone } from "../canvas/colour";
import { spiral } from "../canvas/geometry";
import { lifted, petalPaint, sphere } from "../canvas/paint";
import { between, jitter } from "../canvas/random";
import { circle, each, group, line, place, type Svg, shape, times } from "../canvas/svg";
import type { Bloom } from "./bloom";

const POINTED_RAY = "M0 -24C-19 -46 -16 -78 0 -104C16 -78 19 -46 0 -24Z";
const BLUNT_RAY = "M0 -10C-8 -40 -14 -78 -8 -95Q0 -106 8 -95C14 -78 8 -40 0 -10Z";

function rays(outline: string, tone: Tone, count: number, scale: number): Svg {
  const start = between(0, 360);
  const ray = group(
    shape(outline, petalPaint(tone)),
    line(outline, tone.deep, 0.8, 0.35),
    line("M0 -36V-86", tone.deep, 1, 0.25),
  );
  return times(count, (index) =>
    place({ turn: start + (index * 360) / count + jitter(3), scale: scale * between(0.93, 1.04) }, ray),
  );
}

function seedHead(radius: number, ground: string, inner: string, outer: string): Svg {
  return group(
    circle(0, 0, radius, sphere(ground, 0.12)),
    each(spiral(radius * 3), ({ x, y, reach }) =>
      circle(x * radius * 0.95, y * radius * 0.95, 1.2 + reach, mix(inner, outer, reach ** 2)),
    ),
  );
}

export function sunflower(): Svg {
  const shaded = { ...TONES.yellow, light: TONES.yellow.mid };
  return group(
    rays(POINTED_RAY, shaded, 19, 1.04),
    lifted(2, rays(POINTED_RAY, TONES.yellow, 19, 0.93)),
    lifted(2, seedHead(40, "#3a1e0e", "#241208", "#a5682a")),
  );
}

export function daisy(): Svg {
  return group(
    rays(BLUNT_RAY, TONES.white, 15, 1),
    rays(BLUNT_RAY, TONES.white, 15, 0.94),
    lifted(2, seedHead(25, "#f0b41e", "#d9a514", "#ffd958")),
  );
}

export function gerbera(tone: Tone): Bloom {
  return () =>
    group(
      rays(BLUNT_RAY, tone, 24, 1),
      lifted(2, rays(BLUNT_RAY, tone, 22, 0.86)),
      lifted(2, rays(BLUNT_RAY, tone, 26, 0.4)),
      seedHead(18, "#4a2a14", "#2e1a0c", "#e0b040"),
    );
}
