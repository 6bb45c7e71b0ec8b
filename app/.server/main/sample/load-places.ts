import { db } from "~/.server/platform/db/database";
import { bilingualColumns } from "~/.server/platform/db/values";
import { listBranches } from "~/domain/delivery/places.server";
import { zoneStore } from "~/domain/workflows/editing/zone-store.server";
import type { Bilingual } from "~/i18n/locale";
import { must } from "./must";

const HOUR = 60;
const EVERY_DAY = "0123456";
const NOT_FRIDAY = "012346";

const SLOTS = [
  { weekdays: NOT_FRIDAY, starts: 10 * HOUR, ends: 13 * HOUR, cutoff: 8 * HOUR, capacity: 40 },
  { weekdays: EVERY_DAY, starts: 15 * HOUR, ends: 18 * HOUR, cutoff: 13 * HOUR, capacity: 40 },
  { weekdays: EVERY_DAY, starts: 18 * HOUR, ends: 21 * HOUR, cutoff: 16 * HOUR, capacity: 40 },
];

const HOURS = {
  en: "Saturday to Thursday 9 am–11 pm, Friday 2–11 pm",
  ar: "السبت إلى الخميس 9 ص–11 م، والجمعة 2–11 م",
};

const PLACES = [
  {
    city: { en: "Riyadh", ar: "الرياض" },
    name: { en: "Riyadh Olaya", ar: "فرع الرياض العليا" },
    address: { en: "1 Sample Street, Al Olaya", ar: "1 شارع المثال، حي العليا" },
    contact: { phone: "+966110000000", latitude: 24.6949, longitude: 46.6853 },
  },
  {
    city: { en: "Jeddah", ar: "جدة" },
    name: { en: "Jeddah Rawdah", ar: "فرع جدة الروضة" },
    address: { en: "2 Sample Street, Ar Rawdah", ar: "2 شارع المثال، حي الروضة" },
    contact: { phone: "+966120000000", latitude: 21.5651, longitude: 39.1502 },
  },
  {
    city: { en: "Dammam", ar: "الدمام" },
    name: { en: "Dammam Shati", ar: "فرع الدمام الشاطئ" },
    address: { en: "3 Sample Street, Ash Shati", ar: "3 شارع المثال، حي الشاطئ" },
    contact: { phone: "+966130000000", latitude: 26.4669, longitude: 50.1221 },
  },
];

/** Adds each city with its branch and their slots. */
export async function loadPlaces(): Promise<void> {
  for (const { city, name, address, contact } of PLACES) {
    const { id: cityId } = await db()
      .insertInto("cities")
      .values({ ...bilingualColumns("name", city), latitude: contact.latitude, longitude: contact.longitude })
      .returning("id")
      .executeTakeFirstOrThrow();
    const { id: branchId } = await db()
      .insertInto("branches")
      .values({
        cityId,
        ...bilingualColumns("name", name),
        ...bilingualColumns("address", address),
        ...bilingualColumns("hours", HOURS),
        ...contact,
      })
      .returning("id")
      .executeTakeFirstOrThrow();
    for (const place of [{ cityId }, { branchId }]) {
      await db()
        .insertInto("slots")
        .values(SLOTS.map((slot) => ({ ...slot, ...place })))
        .execute();
    }
  }
  await loadZones();
}

const named = (...pairs: [en: string, ar: string][]): Bilingual[] => pairs.map(([en, ar]) => ({ en, ar }));

/** The second city has a zone by distance, with a midnight slot, and one by districts. */
async function loadZones(): Promise<void> {
  const [, branch] = await listBranches();
  if (!branch) return;
  const { id: branchId, cityId } = branch;
  const usual = { cityId, branchId, position: null, hidden: 0 } as const;
  const near = must(
    await zoneStore.save({
      ...usual,
      nameEn: "Central Jeddah",
      nameAr: "وسط جدة",
      deliveryFee: 1500,
      minimum: null,
      radiusKm: 6,
      districts: named(["Ar Rawdah", "الروضة"], ["As Salamah", "السلامة"], ["Al Andalus", "الأندلس"]),
    }),
  );
  must(
    await zoneStore.save({
      ...usual,
      nameEn: "Obhur",
      nameAr: "أبحر",
      deliveryFee: 4500,
      minimum: 15_000,
      radiusKm: null,
      districts: named(["North Obhur", "أبحر الشمالية"], ["South Obhur", "أبحر الجنوبية"]),
    }),
  );
  const midnight = {
    weekdays: EVERY_DAY,
    starts: 23 * HOUR,
    ends: 24 * HOUR,
    cutoff: 20 * HOUR,
    capacity: 10,
    surcharge: 4000,
  };
  await db()
    .insertInto("slots")
    .values(
      [...SLOTS.map((slot) => ({ ...slot, surcharge: 0 })), midnight].map((slot) => ({
        ...slot,
        cityId,
        zoneId: near,
      })),
    )
    .execute();
}
