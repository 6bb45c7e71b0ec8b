import type { Expression, SelectQueryBuilder } from "kysely";
import { db } from "~/.server/platform/db/database";
import type { Tables } from "~/.server/platform/db/tables";
import { readBilingual } from "~/.server/platform/db/values";
import type { AddonGroup } from "./addon";

type AddonQuery = SelectQueryBuilder<Tables, "addons" | "addonGroups", object>;

function visibleAddons(): AddonQuery {
  return db()
    .selectFrom("addons")
    .innerJoin("addonGroups", "addonGroups.id", "addons.groupId")
    .where("addons.hidden", "=", 0)
    .where("addonGroups.hidden", "=", 0);
}

/** The add-ons that can be bought with a product: those of its own groups if it has chosen any, or else its category's. */
export function addonsOfferedWith(productId: number | Expression<number>): AddonQuery {
  const product = db().selectFrom("products").where("products.id", "=", productId);
  const own = product
    .innerJoin("productAddonGroups", "productAddonGroups.productId", "products.id")
    .where("hasOwnAddons", "=", 1)
    .select("groupId");
  const shared = product
    .innerJoin("categoryAddonGroups", "categoryAddonGroups.categoryId", "products.categoryId")
    .where("hasOwnAddons", "=", 0)
    .select("groupId");
  return visibleAddons().where("addonGroups.id", "in", own.union(shared));
}

export const addonGroupsOfProduct = (productId: number): Promise<AddonGroup[]> =>
  loadGroups(addonsOfferedWith(productId));

export function addonGroupsOf(categoryId: number): Promise<AddonGroup[]> {
  return loadGroups(
    visibleAddons().where(
      "addonGroups.id",
      "in",
      db().selectFrom("categoryAddonGroups").select("groupId").where("categoryId", "=", categoryId),
    ),
  );
}

/** The groups that any category or product offers. */
export function listAddonGroups(): Promise<AddonGroup[]> {
  const offered = db()
    .selectFrom("categoryAddonGroups")
    .select("groupId")
    .union(db().selectFrom("productAddonGroups").select("groupId"));
  return loadGroups(visibleAddons().where("addonGroups.id", "in", offered));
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
