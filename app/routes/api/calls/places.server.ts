import { z } from "zod";
import { findProduct } from "~/domain/catalog/products.server";
import type { Place } from "~/domain/delivery/places";
import { findBranch, findCity, listBranches, listCities } from "~/domain/delivery/places.server";
import { openSlots } from "~/domain/delivery/schedule";
import { loadSchedule } from "~/domain/delivery/schedule.server";
import { listDistricts } from "~/domain/delivery/zones.server";
import { LIMITS } from "~/domain/shared/limits";
import { idShape, namedShape, presentNamed } from "../shapes/common";
import { branchShape, cityShape, presentBranch, presentCity, presentSlot, slotShape } from "../shapes/places";
import { publicCall } from "../wire/endpoint";
import { found, raise } from "../wire/failure";
import { byId, optionalId } from "../wire/fields";

async function placeOf(
  cityId: number | undefined,
  branchId: number | undefined,
  zoneId: number | undefined,
): Promise<Place> {
  if (branchId) return { branchId, cityId: found(await findBranch(branchId)).cityId };
  return cityId ? { cityId: found(await findCity(cityId)).id, zoneId } : raise("placeRequired", "city_id");
}

export const placeCalls = {
  listCities: publicCall({
    method: "GET",
    path: "/cities",
    summary: "The cities that the shop delivers to",
    cacheable: true,
    answer: z.object({ data: z.array(cityShape) }),
    handle: async () => ({ data: (await listCities()).map(presentCity) }),
  }),

  listDistricts: publicCall({
    method: "GET",
    path: "/districts",
    summary: "The districts that an address with no point can name",
    cacheable: true,
    answer: z.object({ data: z.array(namedShape.extend({ city_id: idShape })) }),
    handle: async () => ({
      data: (await listDistricts()).map((district) => ({ ...presentNamed(district), city_id: district.cityId })),
    }),
  }),

  listBranches: publicCall({
    method: "GET",
    path: "/branches",
    summary: "The branches",
    cacheable: true,
    answer: z.object({ data: z.array(branchShape) }),
    handle: async () => ({ data: (await listBranches()).map(presentBranch) }),
  }),

  getBranch: publicCall({
    method: "GET",
    path: "/branches/:id",
    summary: "One branch",
    cacheable: true,
    params: byId("The branch's id."),
    answer: z.object({ data: branchShape }),
    handle: async ({ params }) => ({ data: presentBranch(found(await findBranch(params.id))) }),
  }),

  listDeliverySlots: publicCall({
    method: "GET",
    path: "/delivery-slots",
    summary: `The open slots of the next ${LIMITS.daysAhead} days, soonest first`,
    query: z.object({
      city_id: optionalId("For a delivery or a gift."),
      branch_id: optionalId("For a pickup, in place of `city_id`."),
      zone_id: optionalId("With `city_id`: the address's, from `/addresses/{id}/zone`."),
      product_id: optionalId("Leaves out the slots that are too soon to make this product for."),
    }),
    answer: z.object({ data: z.array(slotShape) }),
    refusals: [404],
    async handle({ query }) {
      const schedule = await loadSchedule(await placeOf(query.city_id, query.branch_id, query.zone_id));
      const preparationMinutes = query.product_id ? found(await findProduct(query.product_id)).preparationMinutes : 0;
      return { data: [...openSlots(schedule, preparationMinutes)].map(presentSlot) };
    },
  }),
};
