import type { Bilingual } from "~/i18n/locale";

export const ADDRESS_TYPES = ["Home", "Office"] as const;

/** What a driver needs. An order keeps its own copy. */
export interface PostalAddress {
  phone: string;
  description: string;
  mapName: string | null;
  latitude: number | null;
  longitude: number | null;
  buildingNumber: string | null;
  apartmentNumber: string | null;
  /** The National Address short code, such as RRRD2929. */
  shortCode: string | null;
}

export interface SavedAddress extends PostalAddress {
  id: number;
  type: (typeof ADDRESS_TYPES)[number];
  city: { id: number; name: Bilingual };
  isDefault: boolean;
  /** Gives its zone, where its pin does not. */
  districtId: number | null;
  /** Set when it was saved for a gift. Such an address is never the default, nor offered as the customer's own. */
  recipientName: string | null;
}

export const isOwn = ({ recipientName }: Pick<SavedAddress, "recipientName">): boolean => recipientName === null;

export type PostalInput = Pick<PostalAddress, "phone" | "description"> & Partial<PostalAddress>;

/** Copies just the postal fields, with null for each that is missing. */
export function toPostalAddress(source: PostalInput): PostalAddress {
  const hasPoint = source.latitude != null && source.longitude != null;
  return {
    phone: source.phone,
    description: source.description,
    mapName: source.mapName ?? null,
    latitude: hasPoint ? Number(source.latitude) : null,
    longitude: hasPoint ? Number(source.longitude) : null,
    buildingNumber: source.buildingNumber ?? null,
    apartmentNumber: source.apartmentNumber ?? null,
    shortCode: source.shortCode ?? null,
  };
}
