import { cleanLine } from "../shared/text";
import { closeUp, DEFAULT_VIEW, formatPoint, type MapView, type Point, parsePoint, zoomTo } from "./geometry";
import { type PasteProblem, readSearchText } from "./search-text";

/** The name is empty for a point that nobody could name. */
export interface NamedPoint extends Point {
  name: string;
}

export type MapNotice =
  | PasteProblem
  | "emptySearch"
  | "nothingFound"
  | "searchOff"
  | "searchFailed"
  | "namingFailed"
  | "tooManyLookups"
  | "locationRefused"
  | "locationFailed";

/** The answer to a search, or to a question about a point. */
export interface PlaceResults {
  places: NamedPoint[];
  notice?: MapNotice;
}

/** What a page needs to know of the outside services. */
export interface MapServices {
  tileUrl: string | null;
  hasGeocoder: boolean;
}

/** The picker's whole state. With scripts the browser changes it; without them the server does, by the same rules. */
export interface Picker extends PlaceResults {
  search: string;
  /** The search text that the shopper has already had an answer to. */
  answered: string;
  view: MapView;
  pin?: NamedPoint;
}

export const NO_RESULTS: PlaceResults = { places: [], notice: undefined };

export function readPicker(values: Record<string, unknown>): Picker {
  const text = (name: string): string => (typeof values[name] === "string" ? values[name] : "");
  const point = parsePoint(`${text("latitude")},${text("longitude")}`);
  const centre = parsePoint(text("mapCentre"));
  const view = centre && zoomTo({ ...DEFAULT_VIEW, centre }, Number(text("mapZoom")) || DEFAULT_VIEW.zoom);
  return {
    ...NO_RESULTS,
    search: text("mapSearch"),
    answered: text("mapAnswered"),
    view: view ?? (point ? closeUp(point) : DEFAULT_VIEW),
    pin: point && { ...point, name: text("mapName") },
  };
}

/** All that `readPicker` reads but the search text, which has a box of its own. */
export function hiddenValues({ answered, view, pin }: Picker): Record<string, string> {
  return {
    latitude: String(pin?.latitude ?? ""),
    longitude: String(pin?.longitude ?? ""),
    mapName: pin?.name ?? "",
    mapCentre: formatPoint(view.centre),
    mapZoom: String(view.zoom),
    mapAnswered: answered,
  };
}

/** Moves or removes the pin. A pasted location leaves the box, or saving would put the pin back on it. */
export function withPin(picker: Picker, pin: NamedPoint | undefined): Picker {
  const search = readSearchText(picker.search).kind === "point" ? "" : picker.search;
  return { ...picker, ...NO_RESULTS, search, pin };
}

/** A description that only repeats the old pin's name follows the pin. One that the shopper wrote stays. */
export function descriptionAfterMove(description: string, oldName: string, newName: string): string {
  return ["", oldName].includes(cleanLine(description)) ? newName : description;
}
