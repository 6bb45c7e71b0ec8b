import { darken, LEAF, lighten, mix, STEM, TONES, WHITE } from "../canvas/colour";
import { alongCurve, lerp, spiral } from "../canvas/geometry";
import { across, upwards } from "../canvas/paint";
import { between, jitter, pick } from "../canvas/random";
import { circle, each, ellipse, group, line, place, type Svg, shape, times, withMirrorImage } from "../canvas/svg";

/** Draws a stem about 300 tall that grows up from the origin. */
export type Sprig = () => Svg;

export function leaf(length: number, width: number, colour = LEAF): Svg {
  const half = `M0 0C${width * 0.8} ${-length * 0.2} ${width * 0.62} ${-length * 0.68} 0 ${-length}Z`;
  const vein = lighten(colour, 0.4);
  return group(
    withMirrorImage(shape(half, upwards(darken(colour, 0.4), colour, lighten(colour, 0.16)))),
    shape(half, "#04200f", 0.16),
    line(`M0 0V${-length * 0.92}`, vein, 1.6, 0.6),
    withMirrorImage(
      times(4, (index) =>
        line(`M0 ${-length * (0.16 + index * 0.16)}l${width * (0.4 - index * 0.06)} ${-length * 0.14}`, vein, 1, 0.25),
      ),
    ),
  );
}

/** The long, soft leaf of a tulip or lily, leaning to the right. */
export function blade(length: number, lean: number): Svg {
  const spine = `Q${lean * 0.1} ${-length * 0.6} ${lean} ${-length}`;
  const colour = pick(["#5c9462", "#4d8758", "#6ea26c"]);
  return group(
    shape(
      `M0 0Q${lean * 0.1 - 62} ${-length * 0.6} ${lean} ${-length}Q${lean * 0.1 + 58} ${-length * 0.45} 0 0Z`,
      across(lighten(colour, 0.18), colour, darken(colour, 0.25)),
    ),
    line(`M0 0${spine}`, darken(colour, 0.3), 1.6, 0.4),
  );
}

function leafyStem(colour: string, count: number, from: number, growth: (index: number, share: number) => Svg): Svg {
  const bend = { x: jitter(26), y: -170 };
  const tip = { x: jitter(34), y: -285 };
  return group(
    line(`M0 0Q${bend.x} ${bend.y} ${tip.x} ${tip.y}`, colour, 3),
    times(count, (index, share) => place(alongCurve(bend, tip, lerp(from, 1, share)), growth(index, share))),
  );
}

export function eucalyptus(): Svg {
  return leafyStem("#6d8672", 11, 0.35, (index, share) => {
    const colour = pick(["#86a893", "#9dbba7", "#739883"]);
    const disc = group(
      ellipse(0, -20, 17, 21, upwards(darken(colour, 0.15), lighten(colour, 0.15))),
      line("M0 0V-30", darken(colour, 0.2), 1, 0.5),
    );
    return place(
      { turn: (index % 2 ? 1 : -1) * between(45, 75) * (share === 1 ? 0.2 : 1), scale: lerp(1.15, 0.6, share) },
      disc,
    );
  });
}

export function ruscus(colour = "#5b8a5c"): Svg {
  return leafyStem(darken(colour, 0.2), 12, 0.25, (index, share) =>
    place(
      { turn: (index % 2 ? 1 : -1) * lerp(52, 14, share ** 3), scale: lerp(1, 0.62, share) },
      leaf(66, 21, mix(colour, "#9db88f", between(0, 0.4))),
    ),
  );
}

export function lavender(): Svg {
  const { lilac } = TONES;
  return leafyStem(STEM, 11, 0.56, (_, share) =>
    times(4, (index) =>
      place(
        { turn: (index - 1.5) * 38 + jitter(10), scale: lerp(1.1, 0.6, share) },
        ellipse(0, -11, 5.5, 10, pick([lilac.deep, lilac.mid, "#8f72cc", "#6447a0"])),
      ),
    ),
  );
}

export function babysBreath(): Svg {
  const buds = spiral(15).map(({ x, y }) => ({ x: x * 32 + jitter(6), y: y * 27 + jitter(6) }));
  return group(
    each(buds, ({ x, y }) => line(`M0 24L${x} ${y}`, "#93ad84", 0.9, 0.7)),
    each(buds, ({ x, y }) => circle(x + 0.6, y + 1.2, 4.4, "#4a4430", 0.22) + circle(x, y, between(3.2, 4.8), WHITE)),
  );
}
