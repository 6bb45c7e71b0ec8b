import { readBilingual } from "~/.server/db/values";
import { shownRows } from "../curated.server";
import type { Branch, City } from "./places";

export async function listCities(): Promise<City[]> {
  const rows = await shownRows("cities");
  return rows.map((row) => ({ id: row.id, name: readBilingual(row, "name"), deliveryFee: row.deliveryFee }));
}

export async function findCity(id: number | undefined): Promise<City | undefined> {
  return (await listCities()).find((city) => city.id === id);
}

export async function listBranches(): Promise<Branch[]> {
  const rows = await shownRows("branches");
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

export async function findBranch(id: number | null | undefined): Promise<Branch | undefined> {
  return (await listBranches()).find((branch) => branch.id === id);
}
