import { mix, STEM, type Tone, WHITE } from "../canvas/colour";
import { polar } from "../canvas/geometry";
import { lifted, upwards } from "../canvas/paint";
import { between, jitter } from "../canvas/random";
import { circle, ellipse, group, line, place, type Svg, shape, times } from "../canvas/svg";
import type { Bloom } from "./bloom";

const THROAT = "#b5cc6a";

function tepal(tone: Tone, width: number, freckles: number): Svg {
  const tip = jitter(13);
  const outline = `M0 0C${-width} -28 ${-width} -72 ${tip} -112C${width} -76 ${width} -28 0 0Z`;
  return group(
    shape(outline, upwards(THROAT, tone.mid, tone.light, mix(tone.light, WHITE, 0.6))),
    shape(
      `M0 -14Q${-width * 0.5} -52 ${tip * 0.8} -100Q${width * 0.5} -52 0 -14Z`,
      mix(tone.mid, tone.deep, 0.35),
      0.5,
    ),
    line(`M0 -8Q-1 -60 ${tip * 0.8} -100`, tone.deep, 1.3, 0.55),
    line(outline, WHITE, 1.3, 0.9),
    times(freckles, () => circle(jitter(12), between(-62, -26), 1.3, tone.deep)),
  );
}

function stamen(angle: number): Svg {
  const { x, y } = polar(between(30, 42), angle);
  return group(
    line(`M0 0Q${x * 0.3} ${y * 0.8 - 6} ${x} ${y - 6}`, "#d3e096", 2),
    place({ x, y: y - 6, turn: angle + jitter(30) }, ellipse(0, 0, 7, 2.8, "#b45a1c")),
  );
}

export function lily(tone: Tone, freckles = 0): Bloom {
  return () =>
    place(
      { turn: between(0, 120) },
      times(3, (index) => place({ turn: 60 + index * 120 }, tepal(tone, 29, freckles))),
      lifted(
        3,
        times(3, (index) => place({ turn: index * 120 }, tepal(tone, 37, freckles))),
      ),
      times(6, (index) => stamen(index * 60 + 25)),
      circle(0, -4, 4.5, STEM),
    );
}

/** A closed bud on a stalk, 300 tall. */
export function lilyBud(tone: Tone): Svg {
  return group(
    line("M0 0V-200", STEM, 6),
    shape("M0 -190C-26 -220 -20 -275 0 -305C20 -275 26 -220 0 -190Z", upwards(STEM, THROAT, tone.mid, tone.light)),
    line("M0 -194Q-7 -250 0 -302", STEM, 1.5, 0.6),
  );
}
