import { cycle } from "./random";

export interface Point {
  x: number;
  y: number;
}

export type Pair = readonly [number, number];

export const GOLDEN_ANGLE = 137.508;

/** How much a level circle flattens, seen from the height at which every picture is drawn. */
export const FORESHORTENING = 0.24;

/** Degrees run clockwise from straight up, as `place` turns things. */
export function polar(radius: number, degrees: number, squash = 1): Point {
  const radians = (degrees * Math.PI) / 180;
  return { x: radius * Math.sin(radians), y: -radius * Math.cos(radians) * squash };
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** A point on the quadratic curve that leaves the origin towards `bend` and ends at `tip`. */
export function alongCurve(bend: Point, tip: Point, share: number): Point {
  const pull = 2 * share * (1 - share);
  return { x: pull * bend.x + share ** 2 * tip.x, y: pull * bend.y + share ** 2 * tip.y };
}

/** Evenly fills a unit disc, from the middle outwards. */
export function spiral(count: number): (Point & { reach: number; angle: number })[] {
  return Array.from({ length: count }, (_, index) => {
    const reach = Math.sqrt((index === 0 ? 0 : index + 0.4) / count);
    const angle = index * GOLDEN_ANGLE;
    return { ...polar(reach, angle), reach, angle };
  });
}

/** Path segments that flow from the first point through all the others. */
export function curveThrough(points: readonly Pair[]): string {
  const at = (index: number): Pair => cycle(points, Math.max(0, Math.min(points.length - 1, index)));
  const handle = (index: number, side: number): string =>
    ([0, 1] as const)
      .map((axis) => at(index)[axis] + (side * (at(index + 1)[axis] - at(index - 1)[axis])) / 6)
      .join(" ");
  return points
    .slice(1)
    .map((point, index) => `C${handle(index, 1)} ${handle(index + 1, -1)} ${point.join(" ")}`)
    .join("");
}

export function polygon(points: Point[]): string {
  return `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}Z`;
}

export function starOutline(points: number, outer: number, inner: number): string {
  return polygon(
    Array.from({ length: points * 2 }, (_, index) => polar(index % 2 ? inner : outer, (index * 180) / points)),
  );
}

/** A heart about twice `size` across, centred on the origin. */
export function heartOutline(size: number): string {
  const unit = "M0 -.52C.2 -1.02 1 -.98 1 -.28C1 .22 .42 .58 0 .92C-.42 .58 -1 .22 -1 -.28C-1 -.98 -.2 -1.02 0 -.52Z";
  return unit.replace(/[\d.]+/g, (value) => String(Number(value) * size));
}

export function crescentOutline(radius: number): string {
  const { x, y } = polar(radius, 42);
  return `M${x} ${y}A${radius} ${radius} 0 1 0 ${x} ${-y}A${radius * 0.77} ${radius * 0.77} 0 1 1 ${x} ${y}Z`;
}

/** The side of an upright cylinder, between two heights above the origin. */
export function bandOutline(radius: number, from: number, to: number): string {
  const arc = `A${radius} ${radius * FORESHORTENING} 0 0`;
  return `M${-radius} ${-to}V${-from}${arc} 0 ${radius} ${-from}V${-to}${arc} 1 ${-radius} ${-to}Z`;
}
