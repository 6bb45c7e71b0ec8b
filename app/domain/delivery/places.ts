import { cleanLine } from "~/domain/shared/text";
import type { Bilingual } from "~/i18n/locale";
import { kilometresBetween, type Point } from "../map/geometry";
import { shortLinkIn } from "../map/short-link";
import type { Halalas } from "../shared/money";

export interface City {
  id: number;
  name: Bilingual;
  deliveryFee: Halalas;
}

/** A city with the rest of its default zone's terms. */
export interface CityTerms extends City, Reach {
  minimum: Halalas;
  branchId: number | null;
}

export interface Branch {
  id: number;
  cityId: number;
  name: Bilingual;
  address: Bilingual;
  hours: Bilingual;
  phone: string;
  latitude: number;
  longitude: number;
}

/** Whose slots apply: a branch's for pickup, otherwise the zone's if it has any, or else the city's. */
export interface Place {
  cityId: number;
  branchId?: number | null;
  zoneId?: number | null;
}

export function mapLink({ latitude, longitude }: { latitude: number; longitude: number }): string {
  return `https://www.google.com/maps/search/?api=1&query=${latitude}%2C${longitude}`;
}

/** For an address, which may have been saved with a short link in place of a point, or with neither. */
export function mapLinkOf(
  address: { latitude: number | null; longitude: number | null; description: string } | undefined,
): string | undefined {
  const { latitude, longitude, description = "" } = address ?? {};
  return latitude != null && longitude != null ? mapLink({ latitude, longitude }) : shortLinkIn(description);
}

/** How far from its centre a city's deliveries go. A city with none takes any point. */
export interface Reach {
  reach?: { centre: Point; kilometres: number };
}

/** A pin in another city would be sold a slot and a fee that no driver could keep. */
export function isBeyondReach(
  { reach }: Reach,
  { latitude, longitude }: Partial<Record<keyof Point, number | null>>,
): boolean {
  if (!reach || latitude == null || longitude == null) return false;
  return kilometresBetween(reach.centre, { latitude, longitude }) > reach.kilometres;
}

export const DELIVERY_TYPES = ["gift", "address", "pickup"] as const;
export type DeliveryType = (typeof DELIVERY_TYPES)[number];

/** For an address with no pin. */
export const searchLink = (words: string): string =>
  `https://www.google.com/maps/search/?api=1&query=${encodeURIComponent(cleanLine(words))}`;
