import { z } from "zod";
import { ADDRESS_TYPES } from "~/domain/addresses/address";
import { deleteAddress, findAddress, listAddresses, saveAddress } from "~/domain/addresses/addresses.server";
import { type AddressInput, addressSchema } from "~/domain/addresses/schemas";
import { findCity } from "~/domain/delivery/places.server";
import { findZone } from "~/domain/delivery/zones.server";
import { idShape, moneyShape, NOTHING, riyals } from "../shapes/common";
import { addressShape, presentAddress } from "../shapes/places";
import { privateCall } from "../wire/endpoint";
import { accepted, found } from "../wire/failure";
import { byId, choice, flag, integer, optionalId, text } from "../wire/fields";

const fields = addressSchema.shape;

const addressBody = z.object({
  phone: text(fields.phone, "For the driver: a Saudi number, with or without +966."),
  description: text(fields.description, "How to find the door."),
  city: integer(fields.cityId, "An id from `/cities`."),
  type: choice(fields.type, ADDRESS_TYPES, "`Home` when left out."),
  maps_name: text(fields.mapName, "What the map calls the point."),
  latitude: text(fields.latitude, "Kept only with `longitude`.", { type: "number", minimum: -90, maximum: 90 }),
  longitude: text(fields.longitude, "Kept only with `latitude`.", { type: "number", minimum: -180, maximum: 180 }),
  building_number: text(fields.buildingNumber, "As on the building."),
  apartment_number: text(fields.apartmentNumber, "As on the door."),
  short_code: text(fields.shortCode, "The National Address short code, such as RRRD2929."),
  district_id: optionalId("An id from `/districts`. It gives the zone of an address that has no point."),
  is_default: flag("A customer with any address always has exactly one default."),
});

function toInput(body: z.output<typeof addressBody>): AddressInput {
  return {
    ...body,
    cityId: body.city,
    districtId: body.district_id,
    mapName: body.maps_name,
    buildingNumber: body.building_number,
    apartmentNumber: body.apartment_number,
    shortCode: body.short_code,
    isDefault: body.is_default ?? false,
  };
}

const SAVING = {
  body: addressBody,
  names: { cityId: "city", districtId: "district_id" },
  answer: z.object({ data: addressShape }),
};

async function save(customerId: number, input: AddressInput, id?: number): Promise<z.input<typeof SAVING.answer>> {
  const savedId = accepted(await saveAddress(customerId, input, id));
  return { data: presentAddress(found(await findAddress(customerId, savedId))) };
}

export const addressCalls = {
  listAddresses: privateCall({
    method: "GET",
    path: "/addresses",
    summary: "The customer's addresses, the default first",
    answer: z.object({ data: z.array(addressShape) }),
    handle: async ({ customer }) => ({ data: (await listAddresses(customer.id)).map(presentAddress) }),
  }),

  createAddress: privateCall({
    ...SAVING,
    method: "POST",
    path: "/addresses",
    summary: "Save an address",
    message: "addressCreated",
    refusals: [409],
    handle: ({ customer, body }) => save(customer.id, toInput(body)),
  }),

  updateAddress: privateCall({
    ...SAVING,
    method: "PUT",
    path: "/addresses/:id",
    summary: "Replace an address",
    description: "`short_code` and `district_id` alone stay when left out, since an app may not know of them.",
    params: byId("The address's id."),
    message: "addressUpdated",
    async handle({ customer, params, body }) {
      const { id, shortCode, districtId, city } = found(await findAddress(customer.id, params.id));
      return save(
        customer.id,
        toInput({
          short_code: shortCode ?? undefined,
          district_id: (city.id === body.city && districtId) || undefined,
          ...body,
        }),
        id,
      );
    },
  }),

  getAddressZone: privateCall({
    method: "GET",
    path: "/addresses/:id/zone",
    summary: "The terms of delivery to an address",
    params: byId("The address's id."),
    answer: z.object({
      data: z.object({
        zone_id: idShape.nullable().describe("Null in the city's default zone."),
        delivery_fee: moneyShape,
        minimum: moneyShape.describe("The least that the goods must come to."),
      }),
    }),
    async handle({ customer, params }) {
      const address = found(await findAddress(customer.id, params.id));
      const { id, deliveryFee, minimum } = await findZone(found(await findCity(address.city.id)), address);
      return { data: { zone_id: id, delivery_fee: riyals(deliveryFee), minimum: riyals(minimum) } };
    },
  }),

  deleteAddress: privateCall({
    method: "DELETE",
    path: "/addresses/:id",
    summary: "Delete an address",
    params: byId("The address's id."),
    answer: NOTHING,
    message: "addressDeleted",
    async handle({ customer, params }) {
      accepted(await deleteAddress(customer.id, params.id));
      return { data: null };
    },
  }),
};
