import { type GeocodedPlace, geocode, reverseGeocode } from "~/.server/platform/adapters/geocoder";
import { config } from "~/.server/platform/config";
import type { Locale } from "~/i18n/locale";
import { consumeRateLimit } from "../rate-limits/rate-limits.server";
import { cleanLine } from "../shared/text";
import { type Point, toPoint } from "./geometry";
import { type MapNotice, type MapServices, type NamedPoint, NO_RESULTS, type PlaceResults } from "./picker";

const MOST_SUGGESTIONS = 5;
/** Well within what an address can store, so that a long name never blocks saving. */
const LONGEST_NAME = 160;

export interface Requester {
  locale: Locale;
  clientAddress: string;
}

const nothing = (notice: MapNotice): PlaceResults => ({ places: [], notice });

export function mapServices(): MapServices {
  const { MAP_TILE_URL, GEOCODER_URL } = config();
  return { tileUrl: MAP_TILE_URL, hasGeocoder: GEOCODER_URL !== null };
}

export async function searchPlaces(requester: Requester, words: string, near: Point): Promise<PlaceResults> {
  if (!mapServices().hasGeocoder) return nothing("searchOff");
  if (!words) return nothing("emptySearch");
  if (!(await mayAsk(requester))) return nothing("tooManyLookups");
  const found = await geocode(words, near, requester.locale);
  if (!found) return nothing("searchFailed");

  const places = found
    .filter(({ countrycode = "SA" }) => countrycode.toUpperCase() === "SA")
    .flatMap((place): NamedPoint[] => {
      const [point, name] = [toPoint(place.latitude, place.longitude), nameOf(place, requester.locale)];
      return point && name ? [{ ...point, name }] : [];
    })
    // A long street arrives once for each of its stretches.
    .filter((place, index, all) => all.findIndex(({ name }) => name === place.name) === index)
    .slice(0, MOST_SUGGESTIONS);
  return places.length > 0 ? { places } : nothing("nothingFound");
}

/** Finds the point itself, under the name of the nearest address, or nothing. */
export async function namePoint(requester: Requester, point: Point): Promise<PlaceResults> {
  if (!mapServices().hasGeocoder) return NO_RESULTS;
  if (!(await mayAsk(requester))) return nothing("tooManyLookups");
  const [nearest] = (await reverseGeocode(point, requester.locale)) ?? [];
  const name = nearest && nameOf(nearest, requester.locale);
  return name ? { places: [{ ...point, name }] } : nothing("namingFailed");
}

async function mayAsk({ clientAddress }: Requester): Promise<boolean> {
  return (await consumeRateLimit("placeLookupPerAddress", clientAddress)).ok;
}

function nameOf({ name, housenumber, street, district, city, state }: GeocodedPlace, locale: Locale): string {
  const door = street && `${housenumber ?? ""} ${street}`;
  const parts = [name, door, district, city ?? state].map((part) => cleanLine(part ?? "")).filter(Boolean);
  return [...new Set(parts)]
    .join(locale === "ar" ? "، " : ", ")
    .slice(0, LONGEST_NAME)
    .trim();
}
