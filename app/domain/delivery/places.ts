import type { Halalas } from "../money/halalas";
import type { Bilingual } from "../text/locale";

export interface City {
  id: number;
  name: Bilingual;
  deliveryFee: Halalas;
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

/** Whose slots apply: a branch's for pickup, otherwise the city's. */
export interface Place {
  cityId: number;
  branchId?: number | null;
}

export function mapLink({ latitude, longitude }: { latitude: number; longitude: number }): string {
  return `https://www.google.com/maps/search/?api=1&query=${latitude}%2C${longitude}`;
}
