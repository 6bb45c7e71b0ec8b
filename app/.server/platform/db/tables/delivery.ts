import type { Generated } from "kysely";
import type { BilingualColumns, Curated, Flag, Identified } from "./columns";

interface CityOrBranch {
  cityId: number | null;
  branchId: number | null;
}

export interface DeliveryTables {
  cities: Curated &
    BilingualColumns<"name"> & {
      /** These three are the terms of its default zone. */
      deliveryFee: Generated<number>;
      minimum: Generated<number>;
      branchId: number | null;
      latitude: number | null;
      longitude: number | null;
      reachKm: Generated<number>;
    };
  zones: Curated &
    BilingualColumns<"name"> & {
      cityId: number;
      deliveryFee: number;
      minimum: Generated<number>;
      branchId: number | null;
      /** How far from its branch it reaches. */
      radiusKm: number | null;
    };
  districts: Identified & BilingualColumns<"name"> & { zoneId: number };
  branches: Curated &
    BilingualColumns<"name" | "address" | "hours"> & {
      cityId: number;
      phone: string;
      latitude: number;
      longitude: number;
    };
  slots: Identified &
    CityOrBranch & {
      weekdays: string;
      starts: number;
      ends: number;
      cutoff: number;
      /** Only for this zone of its city. */
      zoneId: number | null;
      surcharge: Generated<number>;
      capacity: number;
      hidden: Generated<Flag>;
    };
  slotDays: {
    slotId: number;
    day: string;
    booked: Generated<number>;
    capacity: number | null;
    closed: Generated<Flag>;
  };
  /** Applies everywhere when it names neither a city nor a branch. */
  specialDays: Identified & CityOrBranch & { day: string; kind: "closed" | "peak" | "paused"; capacity: number | null };
}
