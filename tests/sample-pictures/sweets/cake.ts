import { darken, GOLD, IVORY, lighten, WHITE } from "../canvas/colour";
import { bandOutline, FORESHORTENING, polar } from "../canvas/geometry";
import { across, clipped, cylinder, floorShadow, lifted, metal, sphere } from "../canvas/paint";
import { between } from "../canvas/random";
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
import { flame } from "../gifts/ornaments";

const STAND_HEIGHT = 150;

/** `contents` is drawn with its origin in the middle of the plate. */
export function cakeStand(colour: string, ...contents: Svg[]): Svg {
  const paint = colour === GOLD ? metal() : cylinder(colour);
  return place(
    { y: -8, scale: 1.1 },
    floorShadow(170),
    shape("M-52 -120C-30 -50 -60 -34 -150 -8A150 30 0 0 0 150 -8C60 -34 30 -50 52 -120Z", paint),
    place(
      { y: -STAND_HEIGHT },
      lifted(7, shape(bandOutline(330, -14, 1), paint)),
      ellipse(0, 0, 330, 330 * FORESHORTENING, lighten(colour, 0.4)),
      line(ovalOutline(0, 0, 328, 328 * FORESHORTENING), GOLD, 3),
      ...contents,
    ),
  );
}

export function tier(radius: number, height: number, colour: string, top = colour): Svg {
  return group(
    lifted(6, shape(bandOutline(radius, 0, height + 1), cylinder(colour))),
    times(4, (index) =>
      shape(bandOutline(radius, (height * (index + 0.6)) / 4.6, (height * (index + 0.6)) / 4.6 + 3), WHITE, 0.1),
    ),
    ellipse(0, -height, radius, radius * FORESHORTENING, across(lighten(top, 0.2), lighten(top, 0.12), top)),
  );
}

/** The point on the front of a tier that lies `x` from its middle and `height` up. */
export function onSide(radius: number, x: number, height: number): { x: number; y: number } {
  return { x, y: Math.sqrt(radius ** 2 - x ** 2) * FORESHORTENING - height };
}

export function glaze(radius: number, height: number, colour: string): Svg {
  const drips = Array.from({ length: 15 }, (_, index) => {
    const edge = (step: number): number => -radius * Math.cos((Math.PI * step) / 15);
    const [from, to] = [edge(index), edge(index + 1)];
    const quarter = (to - from) / 4;
    const start = onSide(radius, from, height - 20).y;
    const end = onSide(radius, to, height - 20).y;
    const low = start + (index % 2 ? between(60, 115) : between(24, 50));
    return `Q${from + quarter} ${start} ${from + quarter} ${start + 18}V${low}a${quarter} ${quarter * 1.2} 0 0 0 ${quarter * 2} 0V${end + 18}Q${to - quarter} ${end} ${to} ${end}`;
  });
  return group(
    lifted(2, shape(`M${-radius} ${-height}v20${drips.join("")}v-20Z`, cylinder(colour))),
    ellipse(0, -height, radius, radius * FORESHORTENING, across(lighten(colour, 0.08), lighten(colour, 0.2), colour)),
  );
}

/** Sets things around a level circle, the furthest first; `frontOnly` leaves out those that a tier would hide. */
export function ring(
  radius: number,
  height: number,
  count: number,
  draw: (index: number) => Svg,
  frontOnly = false,
): Svg {
  const spots = Array.from({ length: count }, (_, index) => ({
    ...polar(radius, (index * 360) / count, FORESHORTENING),
    index,
  }));
  const shown = spots.filter(({ y }) => !frontOnly || y > -6).sort((a, b) => a.y - b.y);
  return each(shown, ({ x, y, index }) => place({ x, y: y - height }, draw(index)));
}

export function pearls(radius: number, height: number, colour: string): Svg {
  return ring(radius + 3, height + 6, Math.round(radius / 3.6), () => circle(0, 0, 12, sphere(colour, 0.6)), true);
}

export function creamSwirl(colour = lighten(IVORY, 0.6)): Svg {
  const outline =
    "M-38 0C-48 -24 -26 -34 -22 -42C-14 -54 -2 -54 4 -72C16 -58 22 -50 24 -40C40 -30 46 -16 38 0Q0 18 -38 0Z";
  return lifted(
    2,
    shape(outline, cylinder(colour)),
    times(4, (index) => line(`M4 -66Q${index * 16 - 14} -30 ${index * 19 - 32} 4`, darken(colour, 0.25), 2, 0.35)),
  );
}

export function birthdayCandle(colour: string): Svg {
  const stick = boxOutline(17, 130, 4);
  const stripes = times(6, (index) => line(`M-10 ${index * 24 - 52}l20 -12`, WHITE, 6, 0.85));
  return group(
    place({ y: -65 }, shape(stick, cylinder(colour)), clipped(stick, stripes)),
    place({ y: -133, scale: 0.9 }, flame()),
  );
}
