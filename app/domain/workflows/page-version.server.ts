import { db } from "~/.server/platform/db/database";
import { FEW_LEFT } from "~/domain/catalog/product";
import { catalogueVersion } from "~/domain/catalog/version.server";
import { slotsOn, slotValue } from "~/domain/delivery/schedule";
import { loadSchedule } from "~/domain/delivery/schedule.server";
import { fingerprint } from "~/domain/shared/secrets.server";
import { storefront } from "./storefront.server";

let last: { version: string; shown: Promise<string> } | undefined;

/** Changes when a catalogue page could. Most sales leave it alone, since pages show only what is scarce. */
export async function pageVersion(): Promise<string> {
  const { offer, availability } = await catalogueVersion();
  const version = `${offer} ${availability}`;
  if (last?.version !== version) {
    last = { version, shown: shownAvailability() };
    last.shown.catch(() => {
      last = undefined;
    });
  }
  return `${offer} ${await last.shown}`;
}

/** The stocks that are few or none, and the slots that cannot be had. */
async function shownAvailability(): Promise<string> {
  const scarce = await db()
    .selectFrom("variants")
    .select(["id", "stock"])
    .where("stock", "<=", FEW_LEFT)
    .orderBy("id")
    .execute();
  const taken: string[] = [];
  for (const { id } of (await storefront()).cities) {
    const schedule = await loadSchedule({ cityId: id });
    const days = [...new Set(schedule.slotDays.map(({ day }) => day))].sort();
    const slots = days.flatMap((day) => slotsOn(schedule, day, 0));
    taken.push(...slots.filter(({ state }) => state === "full" || state === "closed").map(slotValue));
  }
  return fingerprint(JSON.stringify([scarce, taken]));
}
