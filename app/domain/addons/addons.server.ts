import type { SelectQueryBuilder } from "kysely";
import { db } from "~/.server/db/database";
import type { Tables } from "~/.server/db/tables";
import { readBilingual } from "~/.server/db/values";
import type { AddonGroup } from "./addon";

/** The add-ons that can be bought, once for each category that offers them. */
export function offeredAddons(): SelectQueryBuilder<Tables, "addons" | "addonGroups" | "categoryAddonGroups", object> {
  return db()
    .selectFrom("addons")
    .innerJoin("addonGroups", "addonGroups.id", "addons.groupId")
    .innerJoin("categoryAddonGroups", "categoryAddonGroups.groupId", "addonGroups.id")
    .where("addons.hidden", "=", 0)
    .where("addonGroups.hidden", "=", 0);
}

export async function addonGroupsOf(categoryId: number): Promise<AddonGroup[]> {
  const rows = await offeredAddons()
    .selectAll("addons")
    .select(["addonGroups.nameEn as groupEn", "addonGroups.nameAr as groupAr"])
    .where("categoryId", "=", categoryId)
    .orderBy("addonGroups.position")
    .orderBy("addonGroups.id")
    .orderBy("addons.position")
    .orderBy("addons.id")
    .execute();

  const groups = new Map<number, AddonGroup>();
  for (const row of rows) {
    const group = groups.get(row.groupId) ?? { id: row.groupId, name: readBilingual(row, "group"), addons: [] };
    group.addons.push({ id: row.id, name: readBilingual(row, "name"), price: row.price, picture: row.picture });
    groups.set(group.id, group);
  }
  return [...groups.values()];
}
