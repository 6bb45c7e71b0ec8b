import { LEAF, mix, STEM, type Tone } from "../canvas/colour";
import { lerp, outerRingSize, polar, rings } from "../canvas/geometry";
import { blurred, lifted } from "../canvas/paint";
import { between, cycle, jitter } from "../canvas/random";
import { each, ellipse, group, line, type Placement, place, type Svg, times } from "../canvas/svg";
import type { Bloom } from "./bloom";
import { babysBreath, blade, eucalyptus, leaf, type Sprig } from "./foliage";
import { tulip } from "./tulip";

export interface Dome {
  blooms: Bloom[];
  count: number;
  /** Half the width and height of the area that the heads' centres fill. */
  rx?: number;
  ry?: number;
  sprigs?: Sprig[];
  babysBreath?: number;
}

export function head(bloom: Bloom, placement: Placement): Svg {
  return place(placement, lifted(7, bloom()));
}

export function collarLeaf(length: number): Svg {
  return leaf(length * between(0.85, 1.1), length * 0.44, mix(LEAF, STEM, Math.round(between(0, 2)) / 5));
}

/** A rounded mass of flowers over a collar of leaves, centred on the origin. */
export function dome({
  blooms,
  count,
  rx = 215,
  ry = 160,
  sprigs = [eucalyptus],
  babysBreath: clusters = 0,
}: Dome): Svg {
  const size = (0.0205 * (rx + ry)) / (outerRingSize(count) + 0.6);
  const fan = times(sprigs.length > 0 ? 13 : 0, (index, share) => {
    const turn = lerp(-92, 92, share) + jitter(5);
    return place(
      { ...polar(rx * 0.5, turn, (ry / rx) * 0.8), turn: turn * 0.86, scale: between(0.74, 0.88) },
      cycle(sprigs, index)(),
    );
  });
  const collar = times(22, (index) => {
    const turn = index * 114.5 + jitter(5);
    return place({ ...polar(rx * 0.92, turn, ry / rx), turn: turn + jitter(18) }, collarLeaf(112));
  });
  const heads = rings(count).map(({ x, y, reach, angle }, index) => {
    // Heads at the edge face outwards, so they are seen a little from the side.
    const facing = place(
      { turn: angle, squash: 1 - 0.1 * reach ** 2 },
      place({ turn: -angle }, cycle(blooms, index)()),
    );
    const at = { x: x * rx * 0.94 + jitter(9), y: y * ry * 0.94 + jitter(9) };
    return lifted(6, place({ ...at, scale: size * lerp(1.14, 1, reach) * between(0.94, 1.06) }, facing));
  });
  const breath = times(clusters, (index) =>
    place(polar(rx * between(1.02, 1.18), (index * 360) / clusters + jitter(16), ry / rx), babysBreath()),
  );
  return group(fan, lifted(5, collar), blurred(8, ellipse(0, 0, rx * 0.95, ry * 0.95, "#1b3a29")), ...heads, breath);
}

/** Rows of upright tulips whose stems gather within `neck` of the origin. */
export function tulipBunch(tones: Tone[], height: number, neck: number): Svg {
  const rows = [5, 6, 5, 4];
  const leaves = (count: number, length: number, spread: number): Svg =>
    times(count, (_, share) => {
      const side = share * 2 - 1;
      return place(
        { x: side * neck, turn: side * spread, mirror: side < 0 },
        blade(length * between(0.88, 1.05), between(20, 60)),
      );
    });
  const flowers = rows.flatMap((count, row) =>
    Array.from({ length: count }, (_, index) => {
      const offset = index - (count - 1) / 2;
      const x = offset * 94 + jitter(8);
      return {
        x,
        y: -height + row * 76 + offset ** 2 * 10 + jitter(10),
        turn: offset * 9 + jitter(5),
        tone: cycle(tones, index + row * 2),
      };
    }),
  );
  return group(
    leaves(12, height * 0.95, 32),
    each(flowers, ({ x, y }) => line(`M${(x / 240) * neck} 10Q${x * 0.75} ${y * 0.5} ${x} ${y}`, "#86b36a", 9)),
    lifted(4, leaves(6, height * 0.52, 38)),
    each(flowers, ({ tone, ...at }) => head(tulip(tone), { ...at, scale: 0.66 })),
  );
}

/** A loose cluster for a cake, a card or a corner of a scene. */
export function posy(blooms: Bloom[]): Svg {
  return group(
    each([-112, -72, -30, 38, 80, 118], (turn) => place({ turn }, collarLeaf(Math.abs(turn) > 60 ? 175 : 125))),
    head(cycle(blooms, 1), { x: -82, y: 12, scale: 0.54 }),
    head(cycle(blooms, 2), { x: 82, y: 14, scale: 0.5 }),
    head(cycle(blooms, 0), { scale: 0.72 }),
  );
}

/** Flowers and leaves along part of a circle around the origin. */
export function garland(blooms: Bloom[], radius: number, from: number, to: number, size: number): Svg {
  const count = Math.round((((to - from) / 360) * 2 * Math.PI * radius) / (size * 82));
  const along = (draw: (index: number, angle: number) => Svg): Svg =>
    times(count, (index, share) => draw(index, lerp(from, to, share)));
  return group(
    along((index, angle) =>
      place(
        { ...polar(radius, angle), turn: angle + (index % 2 ? 50 : 130) + jitter(25), scale: size * 0.95 },
        eucalyptus(),
      ),
    ),
    along((_, angle) =>
      place(
        { ...polar(radius, angle), scale: size },
        times(2, (side) => place({ turn: angle + side * 180 + jitter(40) }, collarLeaf(195))),
      ),
    ),
    along((index, angle) =>
      head(cycle(blooms, index), {
        ...polar(radius + (index % 2 ? 46 : -46) * size, angle),
        scale: size * between(0.85, 1.1),
      }),
    ),
  );
}
