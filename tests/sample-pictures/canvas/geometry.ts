import { between, cycle } from "./random";

export interface Point {
  x: number;
  y: number;
}

interface Spot extends Point {
  reach: number;
  angle: number;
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

function spot(reach: number, angle: number): Spot {
  return { ...polar(reach, angle), reach, angle };
}

/** Evenly fills a unit disc, from the middle outwards. */
export function spiral(count: number): Spot[] {
  return Array.from({ length: count }, (_, index) =>
    spot(Math.sqrt((index === 0 ? 0 : index + 0.4) / count), index * GOLDEN_ANGLE),
  );
}

/** How many of `count` touching discs make up the outermost ring. */
export function outerRingSize(count: number): number {
  return count < 6 ? count : Math.round(3.55 * Math.sqrt(count) - 3.2);
}

/** Fills a unit disc from the rim inwards. With few spots, rings leave a rounder outline than a spiral does. */
export function rings(count: number): Spot[] {
  const spots: Spot[] = [];
  while (spots.length < count) {
    const size = outerRingSize(count - spots.length);
    const reach = size === 1 ? 0 : (size + 0.5) / (outerRingSize(count) + 0.5);
    const start = between(0, 360);
    spots.push(...Array.from({ length: size }, (_, index) => spot(reach, start + (index * 360) / size)));
  }
  return spots;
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

function polygon(points: Point[]): string {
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

const HORN = polar(1, 42);
const HOLLOW_RADIUS = 0.77;
const HOLLOW_CENTRE = HORN.x - Math.sqrt(HOLLOW_RADIUS ** 2 - HORN.y ** 2);

/** A crescent that opens to the right. */
export function crescentOutline(radius: number): string {
  const [x, y, hollow] = [HORN.x * radius, HORN.y * radius, HOLLOW_RADIUS * radius];
  return `M${x} ${y}A${radius} ${radius} 0 1 0 ${x} ${-y}A${hollow} ${hollow} 0 1 1 ${x} ${y}Z`;
}

/** How wide a crescent is at some degrees from its thickest part. */
export function crescentWidth(radius: number, degrees: number): number {
  const { x, y } = polar(HOLLOW_CENTRE, degrees);
  return radius * (1 - y - Math.sqrt(HOLLOW_RADIUS ** 2 - x ** 2));
}

/** The side of an upright cylinder, between two heights above the origin. */
export function bandOutline(radius: number, from: number, to: number): string {
  const arc = `A${radius} ${radius * FORESHORTENING} 0 0`;
  return `M${-radius} ${-to}V${-from}${arc} 0 ${radius} ${-from}V${-to}${arc} 1 ${-radius} ${-to}Z`;
}
