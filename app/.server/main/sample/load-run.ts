import { db } from "~/.server/platform/db/database";
import { enterOrder } from "~/domain/checkout/enter-order.server";
import { quoteEntry } from "~/domain/checkout/quote-entry.server";
import type { OrderEntry } from "~/domain/checkout/staff-form";
import { listCities } from "~/domain/delivery/places.server";
import { firstOpenSlot } from "~/domain/delivery/schedule";
import { loadSchedule } from "~/domain/delivery/schedule.server";
import { assignDriver } from "~/domain/orders/drivers.server";
import { STATUS } from "~/domain/orders/status";
import type { StaffMember } from "~/domain/staff/staff";
import { insertStaff } from "~/domain/staff/staff.server";
import { must } from "./must";

export const SAMPLE_DRIVER = { name: "Sample Driver", email: "driver@baqah.example", role: "driver" } as const;

/** Numbers outside every range in use. */
const PHONE_ORDERS = [
  {
    phone: "+966520000002",
    name: "Sample Caller",
    sku: "BQ-02",
    handover: "address",
    method: "cash",
    description: "حي الورود، شارع المثال، عمارة 12، الدور الثاني",
    location: { latitude: 24.7261, longitude: 46.6769 },
  },
  {
    phone: "+966520000003",
    name: "Sample Sender",
    sku: "BQ-03",
    handover: "gift",
    method: "terminal",
    recipientName: "Sample Friend",
    recipientPhone: "+966520000004",
    description: "حي السليمانية، شارع المثال، فيلا 7",
    location: { latitude: 24.7032, longitude: 46.7003 },
  },
] as const;

/** A driver with no password, and two phone orders on their run. */
export async function loadSampleRun(): Promise<void> {
  const id = await insertStaff(SAMPLE_DRIVER, "");
  // The driver stands in for whoever took the calls, since the shop has nobody else yet.
  const by: StaffMember = { ...SAMPLE_DRIVER, id, branchIds: [] };
  const cityId = (await listCities())[0]?.id ?? 0;
  const slot = firstOpenSlot(await loadSchedule({ cityId }), 0);
  for (const { sku, ...order } of PHONE_ORDERS) {
    const variant = await db().selectFrom("variants").select("id").where("sku", "=", sku).executeTakeFirstOrThrow();
    const entry: OrderEntry = {
      ...order,
      cityId,
      slot,
      anonymous: false,
      overbook: false,
      isPaid: false,
      lines: [{ index: 1, item: { kind: "variant", id: variant.id } }],
    };
    const orderId = must(await enterOrder({ ...entry, expectedTotal: (await quoteEntry(entry, by)).totals.total }, by));
    must(await assignDriver({ id: orderId, status: STATUS.accepted }, id, by));
  }
  await db().updateTable("orderEvents").set({ staffId: null }).where("staffId", "=", id).execute();
}
