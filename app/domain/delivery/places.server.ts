import type { Selectable } from "kysely";
import { db } from "~/.server/platform/db/database";
import type { Tables } from "~/.server/platform/db/tables";
import { readBilingual } from "~/.server/platform/db/values";
import { visibleRows } from "../shared/curated.server";
import type { Branch, City, CityTerms } from "./places";

function toCity(row: Selectable<Tables["cities"]>): City {
  return { id: row.id, name: readBilingual(row, "name"), deliveryFee: row.deliveryFee };
}

export async function listCities(): Promise<City[]> {
  return (await visibleRows("cities")).map(toCity);
}

export async function findCity(id: number | undefined): Promise<CityTerms | undefined> {
  const row = (await visibleRows("cities")).find((city) => city.id === id);
  if (!row) return undefined;
  const { latitude, longitude, reachKm: kilometres, minimum, branchId } = row;
  const hasReach = latitude !== null && longitude !== null;
  return {
    ...toCity(row),
    minimum,
    branchId,
    reach: hasReach ? { centre: { latitude, longitude }, kilometres } : undefined,
  };
}

export async function listBranches(): Promise<Branch[]> {
  const rows = await visibleRows("branches");
  return rows.map((row) => ({
    id: row.id,
    cityId: row.cityId,
    name: readBilingual(row, "name"),
    address: readBilingual(row, "address"),
    hours: readBilingual(row, "hours"),
    phone: row.phone,
    latitude: row.latitude,
    longitude: row.longitude,
  }));
}

/** Those that have a slot of their own. */
export async function listPickupBranches(): Promise<Branch[]> {
  const slots = await db().selectFrom("slots").select("branchId").distinct().where("hidden", "=", 0).execute();
  return (await listBranches()).filter(({ id }) => slots.some(({ branchId }) => branchId === id));
}

export async function findBranch(id: number | null | undefined): Promise<Branch | undefined> {
  return (await listBranches()).find((branch) => branch.id === id);
}
