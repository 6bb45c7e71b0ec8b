import { darken, GOLD, lighten, TONES, WHITE } from "../canvas/colour";
import { heartOutline, polar, spiral, starOutline } from "../canvas/geometry";
import { clipped, cylinder, diagonal, lifted, sphere } from "../canvas/paint";
import { between, cycle, jitter, pick } from "../canvas/random";
import {
  boxOutline,
  circle,
  each,
  ellipse,
  group,
  line,
  ovalOutline,
  place,
  type Svg,
  shape,
  times,
} from "../canvas/svg";

export const DARK_CHOCOLATE = "#46261a";
export const MILK_CHOCOLATE = "#8d5836";
const WHITE_CHOCOLATE = "#f3e3c3";
export const CHOCOLATES = [DARK_CHOCOLATE, WHITE_CHOCOLATE, MILK_CHOCOLATE];
export const PISTACHIO = ["#8fae4c", "#b4c96c", "#6f9140"];

export function crumbs(count: number, rx: number, ry: number, colours: string[], size = 3): Svg {
  return each(spiral(count), ({ x, y }) =>
    place(
      { x: x * rx + jitter(size * 1.5), y: y * ry + jitter(size), turn: between(0, 180) },
      ellipse(0, 0, size * 1.3, size * 0.8, pick(colours)),
    ),
  );
}

export function drizzle(over: string): Svg {
  const zigzag = `M-60 -34${times(4, () => "q60 -6 120 8q-60 -4 -120 10")}`;
  return place({ turn: -28 }, line(zigzag, over === WHITE_CHOCOLATE ? MILK_CHOCOLATE : WHITE_CHOCOLATE, 3));
}

export function paperCup(): Svg {
  return group(
    shape(starOutline(26, 62, 57), diagonal(lighten(GOLD, 0.45), darken(GOLD, 0.15))),
    times(26, (index) => place({ turn: (index * 360) / 26 }, line("M0 -44V-58", darken(GOLD, 0.4), 1, 0.5))),
  );
}

export function praline(index: number): Svg {
  const colour = cycle(CHOCOLATES, index);
  const outline = cycle(
    [ovalOutline(0, 0, 45), boxOutline(76, 76, 14), heartOutline(48), ovalOutline(0, 0, 45), starOutline(12, 47, 42)],
    index,
  );
  const topping = cycle(
    [
      () => drizzle(colour),
      () => crumbs(14, 17, 17, PISTACHIO),
      () => ellipse(-20, -20, 10, 6, WHITE, 0.35),
      () => line("M0 0a6 6 0 0 1 12 0a13 13 0 0 1 -26 0a20 20 0 0 1 40 0a27 27 0 0 1 -54 0", lighten(colour, 0.3), 4),
      () => lifted(2, circle(0, 0, 15, sphere(GOLD, 0.5))),
    ],
    index,
  );
  return group(
    paperCup(),
    lifted(3, place({ y: 5 }, shape(outline, darken(colour, 0.35))), shape(outline, sphere(colour, 0.2))),
    clipped(outline, topping()),
  );
}

export function truffle(index: number): Svg {
  const colour = cycle(CHOCOLATES, index);
  const coating = index % 2 ? drizzle(colour) : crumbs(60, 42, 42, [lighten(colour, 0.25), darken(colour, 0.2)], 2.2);
  return group(lifted(3, circle(0, 0, 46, sphere(colour, 0.25))), clipped(ovalOutline(0, 0, 46), coating));
}

export function foilBall(colour: string): Svg {
  const creases = times(22, () => {
    const { x, y } = polar(between(6, 36), between(0, 360));
    return line(
      `M${x} ${y}l${jitter(8)} ${jitter(8)}l${jitter(6)} ${jitter(6)}`,
      pick([lighten(colour, 0.65), darken(colour, 0.25)]),
      1.6,
      0.6,
    );
  });
  return lifted(3, circle(0, 0, 44, sphere(colour, 0.7)), creases);
}

export function macaron(colour: string): Svg {
  const shell = group(
    shape("M-130 -18C-134 -78 134 -78 130 -18Z", sphere(colour, 0.35)),
    times(17, (index) => circle((index - 8) * 15.5, -17 + jitter(2), 10, darken(colour, 0.06 + (index % 2) * 0.05))),
  );
  return lifted(4, shape(boxOutline(244, 30, 14), cylinder(TONES.cream.light)), shell, place({ turn: 180 }, shell));
}
