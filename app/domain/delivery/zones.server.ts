import { db } from "~/.server/platform/db/database";
import { readBilingual } from "~/.server/platform/db/values";
import { visibleRows } from "~/domain/shared/curated.server";
import type { Result } from "~/domain/shared/result";
import { ok, refuse } from "~/domain/shared/result";
import type { Branch, CityTerms } from "./places";
import { listBranches } from "./places.server";
import { type District, OTHER_DISTRICT, type Whereabouts, type Zone, zoneHolding } from "./zones";

export interface CityDistrict extends District {
  cityId: number;
  zoneId: number;
}

/** Those of the zones that are not hidden. */
export async function listDistricts(): Promise<CityDistrict[]> {
  const rows = await db()
    .selectFrom("districts")
    .innerJoin("zones", "zones.id", "districts.zoneId")
    .selectAll("districts")
    .select("cityId")
    .where("hidden", "=", 0)
    .orderBy("districts.id")
    .execute();
  return rows.map((row) => ({ id: row.id, name: readBilingual(row, "name"), cityId: row.cityId, zoneId: row.zoneId }));
}

/** The zone of an address in a city. With nothing known of it, that is the default zone. */
export async function findZone(city: CityTerms, where?: Whereabouts): Promise<Zone> {
  const branches = await listBranches();
  const serving = (wanted: number | null): Branch | undefined =>
    branches.find(({ id }) => id === wanted) ??
    branches.find(({ id }) => id === city.branchId) ??
    branches.find(({ cityId }) => cityId === city.id) ??
    branches[0];

  const rows = where ? (await visibleRows("zones")).filter(({ cityId }) => cityId === city.id) : [];
  const districts = rows.length > 0 ? await listDistricts() : [];
  const zones = rows.map((row): Zone => {
    const centre = branches.find(({ id }) => id === row.branchId);
    return {
      id: row.id,
      name: readBilingual(row, "name"),
      deliveryFee: row.deliveryFee,
      minimum: row.minimum,
      branchId: serving(row.branchId)?.id ?? null,
      circle: centre && row.radiusKm !== null ? { centre, kilometres: row.radiusKm } : undefined,
      districts: districts.filter(({ zoneId }) => zoneId === row.id),
    };
  });
  const { name, deliveryFee, minimum } = city;
  return (
    zoneHolding(zones, where ?? {}) ?? {
      id: null,
      name,
      deliveryFee,
      minimum,
      branchId: serving(null)?.id ?? null,
      districts: [],
    }
  );
}

/** A district that is chosen must be one of the city's. With `mustChoose`, an address with no pin needs one wherever there are any. */
export async function checkDistrict(
  cityId: number,
  { latitude, districtId }: Omit<Whereabouts, "districtId"> & { districtId?: number | typeof OTHER_DISTRICT },
  mustChoose: boolean,
): Promise<Result<CityDistrict | undefined>> {
  if (districtId === OTHER_DISTRICT) return ok(undefined);
  const districts = (await listDistricts()).filter((district) => district.cityId === cityId);
  const chosen = districts.find(({ id }) => id === districtId);
  if (districtId !== undefined && !chosen) return refuse("districtElsewhere", { field: "districtId" });
  const isMissing = mustChoose && !chosen && latitude == null && districts.length > 0;
  return isMissing ? refuse("districtRequired", { field: "districtId" }) : ok(chosen);
}

/** So that the driver reads the district of an address that has no pin. */
export const districtText = ({ name }: District): string => (name.ar === name.en ? name.ar : `${name.ar} (${name.en})`);
