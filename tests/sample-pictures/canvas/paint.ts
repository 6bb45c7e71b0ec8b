import { createHash } from "node:crypto";
import { darken, GOLD, lighten, SHADOW, type Tone, WHITE } from "./colour";
import { boxOutline, each, element, ellipse, type Svg, shape } from "./svg";

const definitions = new Map<string, Svg>();

function define(name: string, attributes: Record<string, string | number>, content: Svg): string {
  const id = `d${createHash("sha256")
    .update(element(name, attributes, content))
    .digest("hex")
    .slice(0, 10)}`;
  definitions.set(id, element(name, { id, ...attributes }, content));
  return `url(#${id})`;
}

/** Hands over the gradients, filters and masks used since the last call. */
export function takeDefinitions(): Svg {
  const taken = element("defs", {}, ...definitions.values());
  definitions.clear();
  return taken;
}

function stops(colours: string[]): Svg {
  return each(colours, (colour, index) =>
    element("stop", { offset: index / (colours.length - 1), "stop-color": colour }),
  );
}

export function across(...colours: string[]): string {
  return define("linearGradient", {}, stops(colours));
}

export function upwards(...colours: string[]): string {
  return define("linearGradient", { x1: 0, y1: 1, x2: 0, y2: 0 }, stops(colours));
}

export function diagonal(...colours: string[]): string {
  return define("linearGradient", { x2: 1, y2: 1 }, stops(colours));
}

/** Spreads from the origin of the shape's own coordinates, where a petal joins its flower. */
export function outwards(radius: number, ...colours: string[]): string {
  return define("radialGradient", { gradientUnits: "userSpaceOnUse", cx: 0, cy: 0, r: radius }, stops(colours));
}

export function petalPaint({ deep, mid, light }: Tone): string {
  return upwards(deep, mid, light);
}

export function cylinder(colour: string): string {
  return across(
    darken(colour, 0.12),
    lighten(colour, 0.12),
    lighten(colour, 0.16),
    colour,
    darken(colour, 0.08),
    darken(colour, 0.22),
  );
}

export function sphere(colour: string, gloss = 0.28): string {
  return define(
    "radialGradient",
    { cx: 0.36, cy: 0.3, r: 0.8 },
    stops([lighten(colour, gloss), colour, darken(colour, 0.3)]),
  );
}

export function metal(colour = GOLD): string {
  return across(
    darken(colour, 0.25),
    colour,
    lighten(colour, 0.6),
    colour,
    darken(colour, 0.2),
    lighten(colour, 0.15),
    darken(colour, 0.35),
  );
}

function filtered(effect: Svg, margin: number, children: Svg[]): Svg {
  const region = { x: -margin, y: -margin, width: 1 + 2 * margin, height: 1 + 2 * margin };
  return element(
    "g",
    { filter: define("filter", { ...region, "color-interpolation-filters": "sRGB" }, effect) },
    ...children,
  );
}

/** Raises things off whatever lies behind them with a soft shadow. */
export function lifted(height: number, ...children: Svg[]): Svg {
  const shadow = { dx: 0, dy: height * 0.7, stdDeviation: height, "flood-color": SHADOW, "flood-opacity": 0.3 };
  return filtered(element("feDropShadow", shadow), 0.3, children);
}

export function blurred(amount: number, ...children: Svg[]): Svg {
  return filtered(element("feGaussianBlur", { stdDeviation: amount }), 1, children);
}

export function floorShadow(radius: number): Svg {
  return blurred(13, ellipse(8, radius * 0.08, radius * 1.12, 12 + radius * 0.12, SHADOW, 0.26));
}

export function clipped(outline: string, ...children: Svg[]): Svg {
  return element("g", { "clip-path": define("clipPath", {}, shape(outline, WHITE)) }, ...children);
}

/** `holes` are drawn in black. */
export function pierced(holes: Svg, ...children: Svg[]): Svg {
  return element("g", { mask: define("mask", {}, shape(boxOutline(2000, 2000), WHITE) + holes) }, ...children);
}
