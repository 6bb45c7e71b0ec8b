import { WHITE } from "./colour";
import { takeDefinitions } from "./paint";
import { reseed } from "./random";
import { boxOutline, circle, element, group, place, type Svg, shape } from "./svg";

/** Drawn on a square 1000 units wide whose origin is its middle. */
export interface Picture {
  ground: string;
  pixels: number;
  draw: () => Svg;
}

export type Pictures = Record<string, Picture>;

export const LARGE = 1200;
export const SMALL = 720;

const FLOOR = 395;

/** A subject seen from above, centred on its origin. */
export function lying(ground: string, subject: () => Svg, pixels = LARGE): Picture {
  return { ground, pixels, draw: () => group(circle(0, -20, 410, WHITE, 0.45), subject()) };
}

/** A subject whose origin is the spot where it meets the floor. */
export function standing(ground: string, subject: () => Svg, pixels = LARGE): Picture {
  return lying(ground, () => place({ y: FLOOR }, subject()), pixels);
}

export function toSvg(name: string, { ground, pixels, draw }: Picture): Svg {
  reseed(name);
  const content = draw();
  const frame = { xmlns: "http://www.w3.org/2000/svg", width: pixels, height: pixels, viewBox: "-500 -500 1000 1000" };
  return element("svg", frame, takeDefinitions(), shape(boxOutline(1000, 1000), ground), content);
}
