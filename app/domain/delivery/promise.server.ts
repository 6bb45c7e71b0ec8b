import type { Day } from "~/domain/shared/time";
import type { ProductSummary, Promised } from "../catalog/product";
import { firstOpenSlot, slotsOn } from "./schedule";
import { loadSchedule } from "./schedule.server";

/** Returns a function that adds to a product the first slot in which it could really reach the city. */
export interface DeliveryPromise {
  /** Adds to a product the first slot in which it could really reach the city: on the wanted day, if it can. */
  <Product extends ProductSummary>(product: Product): Promised<Product>;
  /** Whether goods that take this long could arrive on the wanted day. Absent when no day is wanted. */
  canArrive?(preparationMinutes: number): boolean;
}

export async function deliveryPromise(cityId: number | undefined, wantedDay?: Day): Promise<DeliveryPromise> {
  const schedule = cityId === undefined ? undefined : await loadSchedule({ cityId });
  const byPreparation = new Map<number, Promised<object>["earliest"]>();
  function earliestFor(minutes: number): Promised<object>["earliest"] {
    if (schedule && !byPreparation.has(minutes)) {
      const slot =
        (wantedDay && slotsOn(schedule, wantedDay, minutes).find(({ state }) => state === "open")) ||
        firstOpenSlot(schedule, minutes);
      byPreparation.set(
        minutes,
        slot ? { day: slot.day, starts: slot.starts, ends: slot.ends, orderBy: slot.orderBy } : null,
      );
    }
    return byPreparation.get(minutes) ?? null;
  }
  const promise: DeliveryPromise = (product) => ({
    ...product,
    earliest: product.inStock ? earliestFor(product.preparationMinutes) : null,
  });
  if (wantedDay) promise.canArrive = (minutes) => earliestFor(minutes)?.day === wantedDay;
  return promise;
}
