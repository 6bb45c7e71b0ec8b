export interface Point {
  latitude: number;
  longitude: number;
}

export interface MapView {
  centre: Point;
  zoom: number;
}

export interface Pixel {
  x: number;
  y: number;
}

export interface Tile {
  zoom: number;
  column: number;
  row: number;
}

const TILE_SIZE = 256;
export const ZOOM = { widest: 5, street: 16, closest: 18 } as const;
export const DEFAULT_VIEW: MapView = { centre: { latitude: 24.7136, longitude: 46.6753 }, zoom: 13 };

/** Web Mercator's square world ends here, short of the poles. */
const MAP_EDGE_LATITUDE = 85.0511;
const RADIANS_PER_DEGREE = Math.PI / 180;

const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));
const worldSize = (zoom: number): number => TILE_SIZE * 2 ** zoom;

/** A point to six decimals, about ten centimetres, if the numbers are on the globe. */
export function toPoint(latitude: number, longitude: number): Point | undefined {
  if (!(Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180)) return undefined;
  return { latitude: Number(latitude.toFixed(6)), longitude: Number(longitude.toFixed(6)) };
}

/** Reads the first two parts of "latitude,longitude". */
export function parsePoint(text: string): Point | undefined {
  const [latitude = "", longitude = ""] = text.split(",");
  return toPoint(Number.parseFloat(latitude), Number.parseFloat(longitude));
}

export const formatPoint = ({ latitude, longitude }: Point): string => `${latitude},${longitude}`;

export function zoomTo({ centre }: MapView, zoom: number): MapView {
  return { centre, zoom: clamp(Math.round(zoom), ZOOM.widest, ZOOM.closest) };
}

/** Close enough to tell one building from the next, and never further out than the shopper already is. */
export function closeUp(centre: Point, from: MapView = DEFAULT_VIEW): MapView {
  return { centre, zoom: Math.max(from.zoom, ZOOM.street) };
}

function project({ latitude, longitude }: Point, zoom: number): Pixel {
  const angle = clamp(latitude, -MAP_EDGE_LATITUDE, MAP_EDGE_LATITUDE) * RADIANS_PER_DEGREE;
  return {
    x: Math.round(worldSize(zoom) * (longitude / 360 + 0.5)),
    y: Math.round(worldSize(zoom) * (0.5 - Math.asinh(Math.tan(angle)) / (2 * Math.PI))),
  };
}

/** How far from the view's centre a point is shown. */
export function offsetInView(point: Point, { centre, zoom }: MapView): Pixel {
  const [from, to] = [project(centre, zoom), project(point, zoom)];
  return { x: to.x - from.x, y: to.y - from.y };
}

export function pointOnTile({ zoom, column, row }: Tile, pressed: Pixel): Point | undefined {
  const across = (column * TILE_SIZE + clamp(pressed.x, 0, TILE_SIZE)) / worldSize(zoom);
  const down = (row * TILE_SIZE + clamp(pressed.y, 0, TILE_SIZE)) / worldSize(zoom);
  return toPoint(Math.atan(Math.sinh(Math.PI * (1 - 2 * down))) / RADIANS_PER_DEGREE, across * 360 - 180);
}

/** The tiles that fill a frame, each with its top left corner's offset from the frame's centre. */
export function tilesInView({ centre, zoom }: MapView, width: number, height: number): (Tile & Pixel)[] {
  const middle = project(centre, zoom);
  const covering = (at: number, length: number): number[] => {
    const first = Math.max(0, Math.floor((at - length / 2) / TILE_SIZE));
    const end = Math.min(2 ** zoom, Math.ceil((at + length / 2) / TILE_SIZE));
    return Array.from({ length: end - first }, (_, index) => first + index);
  };
  return covering(middle.y, height).flatMap((row) =>
    covering(middle.x, width).map((column) => ({
      zoom,
      column,
      row,
      x: column * TILE_SIZE - middle.x,
      y: row * TILE_SIZE - middle.y,
    })),
  );
}

export function tileAddress(template: string, { zoom, column, row }: Tile): string {
  return template.replaceAll("{z}", String(zoom)).replaceAll("{x}", String(column)).replaceAll("{y}", String(row));
}

const KILOMETRES_PER_DEGREE = 111.2;

/** Treats the ground as flat, which is close enough over a city's breadth. */
export function kilometresBetween(from: Point, to: Point): number {
  const east = (to.longitude - from.longitude) * Math.cos(from.latitude * RADIANS_PER_DEGREE);
  return Math.hypot(to.latitude - from.latitude, east) * KILOMETRES_PER_DEGREE;
}
