import type { Generated } from "kysely";

// Both engines store the same plain values: integer halalas, 0 or 1, and ISO 8601 text, which sorts by time.
export type Flag = 0 | 1;
export type Instant = string;
export type Json = string;

export type BilingualColumns<Name extends string> = Record<`${Name}En` | `${Name}Ar`, string>;

export interface Identified {
  id: Generated<number>;
}

export interface Curated extends Identified {
  position: Generated<number>;
  hidden: Generated<Flag>;
}

export interface PostalAddressColumns {
  phone: string;
  description: string;
  mapName: string | null;
  latitude: number | null;
  longitude: number | null;
  buildingNumber: string | null;
  apartmentNumber: string | null;
  shortCode: string | null;
}
