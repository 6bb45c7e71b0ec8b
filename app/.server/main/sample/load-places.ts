import { db } from "~/.server/platform/db/database";
import { bilingualColumns } from "~/.server/platform/db/values";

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
}
