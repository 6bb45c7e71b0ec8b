import type { SelectQueryBuilder } from "kysely";
import { db } from "~/.server/platform/db/database";
import type { Tables } from "~/.server/platform/db/tables";
import { readBilingual } from "~/.server/platform/db/values";
import type { AddonGroup } from "./addon";

type AddonQuery = SelectQueryBuilder<Tables, "addons" | "addonGroups" | "categoryAddonGroups", object>;

/** The add-ons that can be bought, once for each category that offers them. */
export function offeredAddons(): AddonQuery {
  return db()
    .selectFrom("addons")
    .innerJoin("addonGroups", "addonGroups.id", "addons.groupId")
    .innerJoin("categoryAddonGroups", "categoryAddonGroups.groupId", "addonGroups.id")
    .where("addons.hidden", "=", 0)
    .where("addonGroups.hidden", "=", 0);
}

export function addonGroupsOf(categoryId: number): Promise<AddonGroup[]> {
  return loadGroups(offeredAddons().where("categoryId", "=", categoryId));
}

/** The groups that any category offers. */
export function listAddonGroups(): Promise<AddonGroup[]> {
  return loadGroups(offeredAddons().groupBy(["addons.id", "addonGroups.id"]));
}

async function loadGroups(query: AddonQuery): Promise<AddonGroup[]> {
  const rows = await query
    .selectAll("addons")
    .select(["addonGroups.nameEn as groupEn", "addonGroups.nameAr as groupAr"])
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
