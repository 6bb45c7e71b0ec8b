import { z } from "zod";
import { ADDRESS_TYPES } from "~/domain/addresses/address";
import { deleteAddress, findAddress, listAddresses, saveAddress } from "~/domain/addresses/addresses.server";
import { type AddressInput, addressSchema } from "~/domain/addresses/schemas";
import { NOTHING } from "../shapes/common";
import { addressShape, presentAddress } from "../shapes/places";
import { privateCall } from "../wire/endpoint";
import { accepted, found } from "../wire/failure";
import { byId, choice, flag, integer, text } from "../wire/fields";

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
  is_default: flag("A customer with any address always has exactly one default."),
});

function toInput(body: z.output<typeof addressBody>): AddressInput {
  return {
    ...body,
    cityId: body.city,
    mapName: body.maps_name,
    buildingNumber: body.building_number,
    apartmentNumber: body.apartment_number,
    shortCode: body.short_code,
    isDefault: body.is_default ?? false,
  };
}

const SAVING = { body: addressBody, names: { cityId: "city" }, answer: z.object({ data: addressShape }) };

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
    description: "`short_code` alone stays when left out, since an app may not know of it.",
    params: byId("The address's id."),
    message: "addressUpdated",
    async handle({ customer, params, body }) {
      const { id, shortCode } = found(await findAddress(customer.id, params.id));
      return save(customer.id, toInput({ short_code: shortCode ?? undefined, ...body }), id);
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
