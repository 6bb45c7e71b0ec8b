import { db } from "~/.server/platform/db/database";
import { bilingualColumns, readBilingual } from "~/.server/platform/db/values";
import { districtKey } from "~/domain/delivery/zones";
import { done, refuse } from "~/domain/shared/result";
import type { Bilingual } from "~/i18n/locale";
import { curatedStore } from "./curated-store.server";
import type { zoneForm } from "./delivery-forms";
import type { FieldsOf } from "./form";
import type { Store } from "./store.server";

type Fields = FieldsOf<typeof zoneForm>;

export const zoneStore: Store<Fields> = curatedStore<"zones", Fields>("zones", {
  toRow: ({ districts: _, minimum, ...row }) => ({ ...row, minimum: minimum ?? 0 }),
  async fromRow(row) {
    const districts = await db()
      .selectFrom("districts")
      .selectAll()
      .where("zoneId", "=", row.id)
      .orderBy("id")
      .execute();
    return {
      ...row,
      minimum: row.minimum || null,
      districts: districts.length > 0 ? districts.map((one) => readBilingual(one, "name")) : null,
    };
  },
  async afterSave(zoneId, { cityId, districts }) {
    const strandedSlot = await db()
      .selectFrom("slots")
      .select("id")
      .where("zoneId", "=", zoneId)
      .where("cityId", "!=", cityId)
      .executeTakeFirst();
    if (strandedSlot) return refuse("zoneElsewhere", { field: "cityId" });
    await saveDistricts(zoneId, cityId, districts ?? []);
    return done;
  },
});

/** A district that the city has already keeps its id, also when it changes zone, so the addresses in it follow. */
async function saveDistricts(zoneId: number, cityId: number, names: Bilingual[]): Promise<void> {
  const known = await db()
    .selectFrom("districts")
    .selectAll()
    .where("zoneId", "in", db().selectFrom("zones").select("id").where("cityId", "=", cityId))
    .execute();
  const ids = new Map(
    known.flatMap(({ id, nameEn, nameAr }) => [nameEn, nameAr].map((name) => [districtKey(name), id] as const)),
  );
  const kept = [0];
  for (const name of names) {
    const keys = [name.en, name.ar].map(districtKey);
    const knownId = keys.map((key) => ids.get(key)).find(Boolean);
    const row = { zoneId, ...bilingualColumns("name", name) };
    const { id } = await (knownId
      ? db().updateTable("districts").set(row).where("id", "=", knownId).returning("id").executeTakeFirstOrThrow()
      : db().insertInto("districts").values(row).returning("id").executeTakeFirstOrThrow());
    for (const key of keys) ids.set(key, id);
    kept.push(id);
  }
  await db().deleteFrom("districts").where("zoneId", "=", zoneId).where("id", "not in", kept).execute();
}
