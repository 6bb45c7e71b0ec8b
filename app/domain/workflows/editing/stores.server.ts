import { db } from "~/.server/platform/db/database";
import { flag } from "~/.server/platform/db/values";
import { oldPathOf } from "~/domain/redirects/redirects";
import { done, ok, refuse } from "~/domain/shared/result";
import { MINUTES_PER_DAY } from "~/domain/shared/time";
import { addStaff, listStaff, removeStaff, updateStaff } from "~/domain/staff/staff.server";
import { curatedStore, sameAsColumns } from "./curated-store.server";
import type { FieldsOf } from "./form";
import type { LISTS, ListName } from "./lists";
import { productStore } from "./product-store.server";
import { specialDayStore } from "./special-day-store.server";
import { refuseInUse, type Store, type Stored, tableStore } from "./store.server";
import { zoneStore } from "./zone-store.server";

type Fields<Name extends ListName> = FieldsOf<(typeof LISTS)[Name]["form"]>;

const addonGroups = curatedStore<"addonGroups", Fields<"addon-groups">>("addonGroups", {
  toRow: ({ categoryIds: _, ...row }) => row,
  async fromRow(row) {
    const links = await db().selectFrom("categoryAddonGroups").selectAll().where("groupId", "=", row.id).execute();
    return { ...row, categoryIds: links.map(({ categoryId }) => categoryId) };
  },
  async afterSave(groupId, { categoryIds }) {
    await db().deleteFrom("categoryAddonGroups").where("groupId", "=", groupId).execute();
    for (const categoryId of categoryIds) {
      await db().insertInto("categoryAddonGroups").values({ groupId, categoryId }).execute();
    }
    return done;
  },
});

const coupons = tableStore<"coupons", Fields<"coupons">>("coupons", {
  order: ["hidden", "-id"],
  unique: "code",
  // The count of uses is only ever shown.
  toRow: ({ reduction, minimum, uses: _, ...row }) => ({ ...row, ...reduction, minimum: minimum ?? 0 }),
  fromRow: ({ kind, value, minimum, ...row }) => ({ ...row, reduction: { kind, value }, minimum: minimum || null }),
});

const cities = curatedStore<"cities", Fields<"cities">>("cities", {
  toRow: ({ centre, ...row }) => ({ ...row, minimum: row.minimum ?? 0, latitude: null, longitude: null, ...centre }),
  fromRow: ({ latitude, longitude, ...row }) => ({
    ...row,
    minimum: row.minimum || null,
    centre: latitude === null || longitude === null ? null : { latitude, longitude },
  }),
});

const branches = curatedStore<"branches", Fields<"branches">>("branches", {
  toRow: ({ point, ...row }) => ({ ...row, ...point }),
  fromRow: ({ latitude, longitude, ...row }) => ({ ...row, point: { latitude, longitude } }),
});

const slots = tableStore<"slots", Fields<"slots">>("slots", {
  order: ["branchId", "cityId", "starts"],
  toRow: ({ place, ends, cutoff, closesDayBefore, weekdays, ...row }) => ({
    ...row,
    ...place,
    surcharge: row.surcharge ?? 0,
    ends: ends || MINUTES_PER_DAY,
    cutoff: closesDayBefore ? cutoff - MINUTES_PER_DAY : cutoff,
    weekdays: "0123456".replace(/\d/g, (digit) => (weekdays.includes(Number(digit)) ? digit : "")),
  }),
  fromRow: ({ cityId, branchId, ends, cutoff, weekdays, ...row }) => ({
    ...row,
    surcharge: row.surcharge || null,
    place: { cityId, branchId },
    ends: ends % MINUTES_PER_DAY,
    cutoff: (cutoff + MINUTES_PER_DAY) % MINUTES_PER_DAY,
    closesDayBefore: flag(cutoff < 0),
    weekdays: [...weekdays].map(Number),
  }),
  async afterSave(_id, { place, zoneId }) {
    const zone = await db()
      .selectFrom("zones")
      .select("cityId")
      .where("id", "=", zoneId ?? 0)
      .executeTakeFirst();
    return zone && zone.cityId !== place.cityId ? refuse("zoneElsewhere", { field: "zoneId" }) : done;
  },
});

const redirects = tableStore<"redirects", Fields<"redirects">>("redirects", {
  order: ["-id"],
  unique: "fromPath",
  toRow: (values) => values,
  fromRow: (row) => row,
  async afterSave(_id, { toPath }) {
    const onward = await db()
      .selectFrom("redirects")
      .select("id")
      .where("fromPath", "=", oldPathOf(toPath) ?? "")
      .executeTakeFirst();
    return onward ? refuse("redirectLoop", { field: "toPath" }) : done;
  },
});

async function staffRows(): Promise<Stored<Fields<"staff">>[]> {
  return (await listStaff()).map((member) => ({ ...member, suspended: flag(member.suspended), password: null }));
}

const staff: Store<Fields<"staff">> = {
  page: () => staffRows().then((rows) => ({ rows, total: rows.length, page: 1, pageCount: 1 })),
  find: async (id) => (await staffRows()).find((member) => member.id === id),
  async save({ password, ...values }, id) {
    const details = { ...values, suspended: values.suspended === 1 };
    if (id === undefined)
      return password ? addStaff(details, password) : refuse("passwordRequired", { field: "password" });
    const updated = await updateStaff(id, details, password ?? undefined);
    return updated.ok ? ok(id) : updated;
  },
  remove: (id) => removeStaff(id).catch(refuseInUse),
};

export const STORES: { [Name in ListName]: Store<Fields<Name>> } = {
  products: productStore,
  categories: curatedStore<"categories", Fields<"categories">>("categories", sameAsColumns),
  occasions: curatedStore<"occasions", Fields<"occasions">>("occasions", sameAsColumns),
  "addon-groups": addonGroups,
  addons: curatedStore<"addons", Fields<"addons">>("addons", sameAsColumns),
  cards: curatedStore<"cardDesigns", Fields<"cards">>("cardDesigns", sameAsColumns),
  coupons,
  cities,
  branches,
  zones: zoneStore,
  slots,
  "special-days": specialDayStore,
  redirects,
  carousel: curatedStore<"slides", Fields<"carousel">>("slides", sameAsColumns),
  seasons: tableStore<"seasons", Fields<"seasons">>("seasons", {
    order: ["-firstDay"],
    toRow: (values) => values,
    fromRow: (row) => row,
  }),
  gallery: curatedStore<"galleryPhotos", Fields<"gallery">>("galleryPhotos", sameAsColumns),
  staff,
};
