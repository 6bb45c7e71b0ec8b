import * as z from "zod/mini";
import { OTHER_DISTRICT } from "~/domain/delivery/zones";
import {
  checkbox,
  id,
  line,
  oneOf,
  optional,
  paragraphs,
  phone,
  type Reader,
  reference,
  required,
} from "../shared/fields";
import { cleanLine, toLatinDigits } from "../shared/text";
import { ADDRESS_TYPES } from "./address";

const shortCode: Reader<string> = (input) => {
  const value = toLatinDigits(cleanLine(input)).replace(/[\s-]/g, "").toUpperCase();
  return /^[A-Z]{4}\d{4}$/.test(value) ? { value } : { problem: "shortCodeInvalid" };
};

function degrees(limit: number): Reader<number> {
  return (input) => {
    const value = Number(toLatinDigits(input));
    return Math.abs(value) <= limit ? { value } : { problem: "coordinatesInvalid" };
  };
}

export const postalAddressSchema = z.object({
  phone: required(phone, "phoneRequired"),
  mapName: optional(line(200)),
  latitude: optional(degrees(90)),
  longitude: optional(degrees(180)),
  description: required(paragraphs(500), "descriptionRequired"),
  buildingNumber: optional(reference(20)),
  apartmentNumber: optional(reference(20)),
  shortCode: optional(shortCode),
});

const district: Reader<number | typeof OTHER_DISTRICT> = (input) =>
  input === OTHER_DISTRICT ? { value: input } : id(input);

/** With the district that gives its zone. */
export const zonedAddressSchema = z.extend(postalAddressSchema, {
  districtId: optional(district),
  asksDistrict: checkbox,
});

export const addressSchema = z.extend(zonedAddressSchema, {
  cityId: required(id, "cityRequired"),
  type: optional(oneOf(ADDRESS_TYPES)),
  isDefault: checkbox,
});

export type AddressInput = Omit<z.output<typeof addressSchema>, "asksDistrict">;
