import { isDeepStrictEqual } from "node:util";
import { db, transaction } from "~/.server/platform/db/database";
import { readBilingual } from "~/.server/platform/db/values";
import { checkDistrict } from "~/domain/delivery/zones.server";
import { lockCustomer } from "../customers/lock.server";
import { isBeyondReach } from "../delivery/places";
import { findCity } from "../delivery/places.server";
import { LIMITS } from "../shared/limits";
import { done, ok, type Result, refuse } from "../shared/result";
import { isOwn, type SavedAddress, toPostalAddress } from "./address";
import type { AddressInput } from "./schemas";

/** The default first, then the oldest. */
export async function listAddresses(customerId: number): Promise<SavedAddress[]> {
  const rows = await db()
    .selectFrom("addresses")
    .innerJoin("cities", "cities.id", "addresses.cityId")
    .selectAll("addresses")
    .select(["cities.nameEn", "cities.nameAr"])
    .where("customerId", "=", customerId)
    .orderBy("isDefault", "desc")
    .orderBy("addresses.id")
    .execute();
  return rows.map((row) => ({
    id: row.id,
    type: row.type,
    city: { id: row.cityId, name: readBilingual(row, "name") },
    isDefault: row.isDefault === 1,
    districtId: row.districtId,
    recipientName: row.recipientName,
    ...toPostalAddress(row),
  }));
}

export async function findAddress(customerId: number, id: number | undefined): Promise<SavedAddress | undefined> {
  return (await listAddresses(customerId)).find((address) => address.id === id);
}

/** Adds an address, or replaces the one with `id`. Of a customer's own addresses, exactly one is the default. */
export function saveAddress(
  customerId: number,
  input: AddressInput & { recipientName?: string; mustChooseDistrict?: boolean },
  id?: number,
): Promise<Result<number>> {
  return transaction(async () => {
    await lockCustomer(customerId);
    const saved = await listAddresses(customerId);
    const fields = { ...toPostalAddress(input), type: input.type ?? "Home" };
    // A form that is sent twice makes one address.
    const isSame = (address: SavedAddress): boolean =>
      address.city.id === input.cityId &&
      address.recipientName === (input.recipientName ?? null) &&
      isDeepStrictEqual({ ...toPostalAddress(address), type: address.type }, fields);
    const existing = saved.find(id === undefined ? isSame : (address) => address.id === id);
    if (id !== undefined && !existing) return refuse("notFound");
    if (!existing && saved.length >= LIMITS.addresses) return refuse("tooManyAddresses");
    const city = await findCity(input.cityId);
    if (!city) return refuse("cityRequired", { field: "cityId" });
    if (isBeyondReach(city, fields)) return refuse("pointOutsideCity", { field: "cityId" });

    const district = await checkDistrict(city.id, input, input.mustChooseDistrict ?? false);
    if (!district.ok) return district;
    const row = {
      ...fields,
      customerId,
      districtId: district.value?.id ?? null,
      cityId: city.id,
      recipientName: existing?.recipientName ?? input.recipientName ?? null,
    };
    const written = await (existing
      ? db().updateTable("addresses").set(row).where("id", "=", existing.id).returning("id").executeTakeFirstOrThrow()
      : db().insertInto("addresses").values(row).returning("id").executeTakeFirstOrThrow());

    const firstOther = saved.find((address) => isOwn(address) && address.id !== written.id);
    if (isOwn(row)) await makeDefault(customerId, input.isDefault || !firstOther ? written.id : firstOther.id);
    return ok(written.id);
  });
}

export function deleteAddress(customerId: number, id: number): Promise<Result<undefined, "notFound">> {
  return transaction(async () => {
    await lockCustomer(customerId);
    if (!(await findAddress(customerId, id))) return refuse("notFound");
    await db().deleteFrom("addresses").where("id", "=", id).execute();
    const first = (await listAddresses(customerId)).find(isOwn);
    if (first) await makeDefault(customerId, first.id);
    return done;
  });
}

async function makeDefault(customerId: number, id: number): Promise<void> {
  await db().updateTable("addresses").set({ isDefault: 0 }).where("customerId", "=", customerId).execute();
  await db().updateTable("addresses").set({ isDefault: 1 }).where("id", "=", id).execute();
}
