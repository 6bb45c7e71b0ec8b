import { formatPoint, type Point, parsePoint, pointOnTile, type Tile } from "./geometry";
import type { NamedPoint } from "./picker";

// How the picker's buttons name themselves in a form that is posted without scripts.

const PLAIN_STEPS = ["enter", "search", "zoomIn", "zoomOut", "removePin"] as const;
type PlainStep = (typeof PLAIN_STEPS)[number];

export type MapStep = { kind: PlainStep } | { kind: "choose"; place: NamedPoint } | { kind: "press"; point: Point };

interface PostedButton {
  name: string;
  value: string;
}

export const stepButton = (step: PlainStep): PostedButton => ({ name: "mapStep", value: step });

export function placeButton(place: NamedPoint): PostedButton {
  return { name: "mapPlace", value: `${formatPoint(place)},${place.name}` };
}

/** An image input posts where it was pressed but no value, so its name says which tile it is. */
export const tileButtonName = ({ zoom, column, row }: Tile): string => `mapTile-${zoom}-${column}-${row}`;

export function readStep(values: Record<string, unknown>): MapStep | undefined {
  if (values.pressedEnter) return { kind: "enter" };
  const kind = PLAIN_STEPS.find((step) => step === values.mapStep);
  return kind ? { kind } : (readChoice(String(values.mapPlace)) ?? readPress(values));
}

function readChoice(value: string): MapStep | undefined {
  const point = parsePoint(value);
  return point && { kind: "choose", place: { ...point, name: value.split(",").slice(2).join(",") } };
}

function readPress(values: Record<string, unknown>): MapStep | undefined {
  const [, name, zoom, column, row] =
    Object.keys(values)
      .map((key) => /^(mapTile-(\d+)-(\d+)-(\d+))\.x$/.exec(key))
      .find(Boolean) ?? [];
  const tile = { zoom: Number(zoom), column: Number(column), row: Number(row) };
  const point = name
    ? pointOnTile(tile, { x: Number(values[`${name}.x`]), y: Number(values[`${name}.y`]) })
    : undefined;
  return point && { kind: "press", point };
}
