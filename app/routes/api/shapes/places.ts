import { z } from "zod";
import { ADDRESS_TYPES, type PostalAddress, type SavedAddress } from "~/domain/addresses/address";
import type { Branch, City } from "~/domain/delivery/places";
import type { DatedSlot } from "~/domain/delivery/schedule";
import { clockText } from "~/domain/shared/time";
import { clockShape, dayShape, idShape, moneyShape, namedShape, presentNamed, riyals } from "./common";

const cityNameShape = z.object({ id: idShape, e_name: z.string(), a_name: z.string() });

function presentCityName({ id, name }: Pick<City, "id" | "name">): z.input<typeof cityNameShape> {
  return { id, e_name: name.en, a_name: name.ar };
}

export const cityShape = cityNameShape
  .extend({ delivery_fee: moneyShape.describe("Riyals, for an order below the free-delivery threshold.") })
  .meta({ id: "City" });

export function presentCity(city: City): z.input<typeof cityShape> {
  return { ...presentCityName(city), delivery_fee: riyals(city.deliveryFee) };
}

export const branchShape = namedShape
  .extend({
    city_id: idShape,
    english_address: z.string(),
    arabic_address: z.string(),
    english_hours: z.string(),
    arabic_hours: z.string(),
    phone: z.string(),
    latitude: z.number(),
    longitude: z.number(),
  })
  .meta({ id: "Branch" });

export function presentBranch(branch: Branch): z.input<typeof branchShape> {
  const { cityId, address, hours, phone, latitude, longitude } = branch;
  return {
    ...presentNamed(branch),
    city_id: cityId,
    english_address: address.en,
    arabic_address: address.ar,
    english_hours: hours.en,
    arabic_hours: hours.ar,
    phone,
    latitude,
    longitude,
  };
}

export const slotShape = z
  .object({
    date: dayShape,
    slot_id: idShape,
    from: clockShape,
    to: clockShape,
    surcharge: moneyShape.describe("Riyals added to the delivery fee, even when that is free."),
  })
  .meta({ id: "DeliverySlot" });

export function presentSlot({ day, slotId, starts, ends, surcharge }: DatedSlot): z.input<typeof slotShape> {
  return { date: day, slot_id: slotId, from: clockText(starts), to: clockText(ends), surcharge: riyals(surcharge) };
}

export const postalShape = z.object({
  phone: z.string(),
  description: z.string(),
  maps_name: z.string().nullable(),
  location: z.string().nullable().describe("`latitude,longitude`, when a point was chosen."),
  building_number: z.string().nullable(),
  apartment_number: z.string().nullable(),
  short_code: z.string().nullable().describe("The National Address short code."),
});

export function presentPostal(address: PostalAddress): z.input<typeof postalShape> {
  return {
    phone: address.phone,
    description: address.description,
    maps_name: address.mapName,
    location: address.latitude === null ? null : `${address.latitude},${address.longitude}`,
    building_number: address.buildingNumber,
    apartment_number: address.apartmentNumber,
    short_code: address.shortCode,
  };
}

export const addressShape = z
  .object({
    id: idShape,
    ...postalShape.shape,
    type: z.enum(ADDRESS_TYPES),
    is_default: z.boolean(),
    district_id: idShape.nullable(),
    city: cityNameShape,
  })
  .meta({ id: "Address" });

export function presentAddress(address: SavedAddress): z.input<typeof addressShape> {
  const { id, type, isDefault, city } = address;
  return {
    id,
    ...presentPostal(address),
    type,
    is_default: isDefault,
    district_id: address.districtId,
    city: presentCityName(city),
  };
}
