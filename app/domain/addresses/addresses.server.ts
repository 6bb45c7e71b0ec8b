import { db, transaction } from "~/.server/db/database";
import { readBilingual } from "~/.server/db/values";
import { lockCustomer } from "../customers/lock.server";
import { findCity } from "../delivery/places.server";
import { LIMITS } from "../limits";
import { done, ok, type Result, refuse } from "../result";
import { type SavedAddress, toPostalAddress } from "./address";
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
    ...toPostalAddress(row),
  }));
}

export async function findAddress(customerId: number, id: number | undefined): Promise<SavedAddress | undefined> {
  return (await listAddresses(customerId)).find((address) => address.id === id);
}

/** Adds an address, or replaces the one with `id`. A customer with any address always has exactly one default. */
export function saveAddress(
  customerId: number,
  input: AddressInput,
  id?: number,
): Promise<Result<number, "notFound" | "cityRequired" | "tooManyAddresses">> {
  return transaction(async () => {
    await lockCustomer(customerId);
    const saved = await listAddresses(customerId);
    if (id !== undefined && !saved.some((address) => address.id === id)) return refuse("notFound");
    if (id === undefined && saved.length >= LIMITS.addresses) return refuse("tooManyAddresses");
    if (!(await findCity(input.cityId))) return refuse("cityRequired", { field: "cityId" });

    const row = { ...toPostalAddress(input), customerId, cityId: input.cityId, type: input.type ?? "Home" };
    const written = await (id === undefined
      ? db().insertInto("addresses").values(row).returning("id").executeTakeFirstOrThrow()
      : db().updateTable("addresses").set(row).where("id", "=", id).returning("id").executeTakeFirstOrThrow());

    const firstOther = saved.find((address) => address.id !== written.id);
    await makeDefault(customerId, input.isDefault || !firstOther ? written.id : firstOther.id);
    return ok(written.id);
  });
}

export function deleteAddress(customerId: number, id: number): Promise<Result<undefined, "notFound">> {
  return transaction(async () => {
    await lockCustomer(customerId);
    if (!(await findAddress(customerId, id))) return refuse("notFound");
    await db().deleteFrom("addresses").where("id", "=", id).execute();
    const [first] = await listAddresses(customerId);
    if (first) await makeDefault(customerId, first.id);
    return done;
  });
}

async function makeDefault(customerId: number, id: number): Promise<void> {
  await db().updateTable("addresses").set({ isDefault: 0 }).where("customerId", "=", customerId).execute();
  await db().updateTable("addresses").set({ isDefault: 1 }).where("id", "=", id).execute();
}
