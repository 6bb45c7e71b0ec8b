import { kilometresBetween, type Point } from "~/domain/map/geometry";
import type { Halalas } from "~/domain/shared/money";
import { foldForSearch } from "~/domain/shared/text";
import type { Bilingual } from "~/i18n/locale";

export interface District {
  id: number;
  name: Bilingual;
}

/** A part of a city, with its terms of delivery. */
export interface Zone {
  /** Null for the city's default zone, which is all of it that no other zone holds. */
  id: number | null;
  name: Bilingual;
  deliveryFee: Halalas;
  /** The least that an order's goods must come to. */
  minimum: Halalas;
  /** The branch that serves it. Null in a shop with no branch. */
  branchId: number | null;
  /** Around that branch. */
  circle?: { centre: Point; kilometres: number };
  districts: District[];
}

/** What is known of where an address is. */
export type Whereabouts = Partial<Record<keyof Point, number | null>> & {
  mapName?: string | null;
  districtId?: number | null;
};

/**
 * A pin decides: it is in the smallest circle that holds it, or else in the district that the map names for it.
 * Otherwise the chosen district does. Undefined leaves the address in the default zone.
 */
export function zoneHolding(
  zones: Zone[],
  { latitude, longitude, mapName, districtId }: Whereabouts,
): Zone | undefined {
  const withDistrict = (among: Zone[], test: (district: District) => boolean): Zone | undefined =>
    among.find(({ districts }) => districts.some(test));
  const isChosen = ({ id }: District): boolean => id === districtId;
  if (latitude == null || longitude == null) return withDistrict(zones, isChosen);

  const [smallest] = zones
    .flatMap((zone) =>
      zone.circle && kilometresBetween(zone.circle.centre, { latitude, longitude }) <= zone.circle.kilometres
        ? { zone, size: zone.circle.kilometres }
        : [],
    )
    .sort((a, b) => a.size - b.size);
  const namedByMap = (mapName ?? "").split(/[,،]/).map(districtKey);
  const isNamed = ({ name }: District): boolean =>
    [name.en, name.ar].some((one) => namedByMap.includes(districtKey(one)));
  // A pin outside a circle overrules any district that the circle's zone lists.
  const byDistrict = zones.filter(({ circle }) => !circle);
  return smallest?.zone ?? withDistrict(byDistrict, isNamed) ?? withDistrict(byDistrict, isChosen);
}

/** The same for "Al-Olaya District" and "Al Olaya", and for حي العليا and العليا. */
export function districtKey(name: string): string {
  return foldForSearch(name)
    .replace(/(^|\s)(حي|district)(?=\s|$)/g, "")
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** An address with no pin needs a district wherever its city has any. "Another district" is an answer too. */
export const OTHER_DISTRICT = "other";
