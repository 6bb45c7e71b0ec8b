import type { ProductSummary, Promised } from "../catalog/product";
import { firstOpenSlot } from "./schedule";
import { loadSchedule } from "./schedule.server";

/** Returns a function that adds to a product the first slot in which it could really reach the city. */
export async function deliveryPromise(
  cityId: number | undefined,
): Promise<<Product extends ProductSummary>(product: Product) => Promised<Product>> {
  const schedule = cityId === undefined ? undefined : await loadSchedule({ cityId });
  const byPreparation = new Map<number, Promised<object>["earliest"]>();
  return (product) => {
    const minutes = product.preparationMinutes;
    if (!byPreparation.has(minutes)) {
      const slot = schedule && firstOpenSlot(schedule, minutes);
      byPreparation.set(
        minutes,
        slot ? { day: slot.day, starts: slot.starts, ends: slot.ends, orderBy: slot.orderBy } : null,
      );
    }
    return { ...product, earliest: (product.inStock && byPreparation.get(minutes)) || null };
  };
}
