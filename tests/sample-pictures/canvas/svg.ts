/** A fragment of SVG markup. */
export type Svg = string;

type Attributes = Record<string, string | number>;

export interface Placement {
  x?: number;
  y?: number;
  scale?: number;
  /** Degrees clockwise. */
  turn?: number;
  /** Scales the height alone, before turning. */
  squash?: number;
  mirror?: boolean;
}

export function element(name: string, attributes: Attributes, ...children: Svg[]): Svg {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${value}"`);
  return `<${name}${written.join("")}>${children.join("")}</${name}>`;
}

export function group(...children: Svg[]): Svg {
  return children.join("");
}

export function place({ x = 0, y = 0, scale = 1, turn = 0, squash = 1, mirror }: Placement, ...children: Svg[]): Svg {
  const transform = `translate(${x} ${y}) rotate(${turn}) scale(${mirror ? -scale : scale} ${scale * squash})`;
  return element("g", { transform }, ...children);
}

export function withMirrorImage(...children: Svg[]): Svg {
  return group(...children, place({ mirror: true }, ...children));
}

export function faded(opacity: number, ...children: Svg[]): Svg {
  return element("g", { opacity }, ...children);
}

/** `share` runs from 0 for the first to 1 for the last. */
export function times(count: number, draw: (index: number, share: number) => Svg): Svg {
  return Array.from({ length: count }, (_, index) => draw(index, count > 1 ? index / (count - 1) : 0.5)).join("");
}

export function each<Item>(items: readonly Item[], draw: (item: Item, index: number) => Svg): Svg {
  return items.map(draw).join("");
}

export function shape(d: string, fill: string, opacity = 1): Svg {
  return element("path", { d, fill, "fill-opacity": opacity });
}

export function line(d: string, stroke: string, width: number, opacity = 1): Svg {
  const ends = { "stroke-linecap": "round", "stroke-linejoin": "round" };
  return element("path", { d, fill: "none", stroke, "stroke-width": width, "stroke-opacity": opacity, ...ends });
}

export function ellipse(cx: number, cy: number, rx: number, ry: number, fill: string, opacity = 1): Svg {
  return element("ellipse", { cx, cy, rx, ry, fill, "fill-opacity": opacity });
}

export function circle(cx: number, cy: number, radius: number, fill: string, opacity = 1): Svg {
  return ellipse(cx, cy, radius, radius, fill, opacity);
}

export function ovalOutline(cx: number, cy: number, rx: number, ry = rx): string {
  return `M${cx - rx} ${cy}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;
}

/** A rectangle centred on the origin. */
export function boxOutline(width: number, height: number, corner = 0): string {
  const [across, down] = [width - 2 * corner, height - 2 * corner];
  const turn = (x: number, y: number): string => `a${corner} ${corner} 0 0 1 ${x * corner} ${y * corner}`;
  return `M${-across / 2} ${-height / 2}h${across}${turn(1, 1)}v${down}${turn(-1, 1)}h${-across}${turn(-1, -1)}v${-down}${turn(1, -1)}Z`;
}
