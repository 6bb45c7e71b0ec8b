import type { Generated } from "kysely";
import type { BilingualColumns, Curated, Flag, Identified } from "./columns";

interface CityOrBranch {
  cityId: number | null;
  branchId: number | null;
}

export interface DeliveryTables {
  cities: Curated &
    BilingualColumns<"name"> & {
      deliveryFee: Generated<number>;
      latitude: number | null;
      longitude: number | null;
      reachKm: Generated<number>;
    };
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
