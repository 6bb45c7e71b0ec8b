import { db } from "~/.server/platform/db/database";
import { OPEN_STATUSES } from "~/domain/orders/status";
import type { Refusal } from "~/domain/shared/result";
import { refuse } from "~/domain/shared/result";
import { dayOf, weekdayOf } from "~/domain/shared/time";
import type { specialDayForm } from "./delivery-forms";
import type { FieldsOf } from "./form";
import type { Store } from "./store.server";
import { tableStore } from "./store.server";

type Fields = FieldsOf<typeof specialDayForm>;

const entries = tableStore<"specialDays", Fields>("specialDays", {
  order: ["-day"],
  // A florist's pause shares the table, and is ended under Slots.
  except: ["kind", "paused"],
  toRow: ({ onlyAt, peakCapacity, ...row }) => ({
    ...row,
    cityId: onlyAt?.cityId ?? null,
    branchId: onlyAt?.branchId ?? null,
    capacity: row.kind === "peak" ? peakCapacity : null,
  }),
  fromRow: ({ day, kind, cityId, branchId, capacity }) => ({
    day,
    kind: kind as Fields["kind"],
    onlyAt: (cityId ?? branchId) ? { cityId, branchId } : null,
    peakCapacity: capacity,
  }),
});

export const specialDayStore: Store<Fields> = {
  ...entries,

  async question(values) {
    if (values.day < dayOf(new Date())) return undefined;
    return values.kind === "closed" ? ordersOnDay(values) : peakSurprise(values);
  },

  async save(values, id) {
    const before = id === undefined ? undefined : await entries.find(id);
    if (id !== undefined && !before) return refuse("notFound");
    if (values.day !== before?.day && values.day < dayOf(new Date())) return refuse("dayPassed", { field: "day" });
    return (await hasTwin(values, id)) ? refuse("dayRepeated", { field: "day" }) : entries.save(values, id);
  },
};

async function hasTwin({ day, kind, onlyAt }: Fields, id: number | undefined): Promise<boolean> {
  const alike = await db()
    .selectFrom("specialDays")
    .selectAll()
    .where("day", "=", day)
    .where("kind", "=", kind)
    .execute();
  const { cityId = null, branchId = null } = onlyAt ?? {};
  return alike.some((row) => row.id !== id && row.cityId === cityId && row.branchId === branchId);
}

/** The slots that an entry bears on, each with any capacity that was set for that day alone. */
function slotsOf({
  day,
  onlyAt,
}: Fields): Promise<{ id: number; weekdays: string; hidden: number; capacity: number; dayCapacity: number | null }[]> {
  const all = db()
    .selectFrom("slots")
    .leftJoin("slotDays", (join) => join.onRef("slotDays.slotId", "=", "slots.id").on("slotDays.day", "=", day))
    .select(["id", "weekdays", "hidden", "slots.capacity", "slotDays.capacity as dayCapacity"]);
  if (!onlyAt) return all.execute();
  return (
    onlyAt.branchId ? all.where("branchId", "=", onlyAt.branchId) : all.where("cityId", "=", onlyAt.cityId)
  ).execute();
}

async function ordersOnDay(values: Fields): Promise<Refusal | undefined> {
  const slotIds = new Set((await slotsOf(values)).map(({ id }) => id));
  const orders = await db()
    .selectFrom("orders")
    .select("slotId")
    .where("day", "=", values.day)
    .where("status", "in", OPEN_STATUSES)
    .execute();
  const howMany = orders.filter(({ slotId }) => slotId !== null && slotIds.has(slotId)).length;
  return howMany > 0 ? refuse("dayHasOrders", { field: "day", details: { howMany, other: values.day } }) : undefined;
}

async function peakSurprise(values: Fields): Promise<Refusal | undefined> {
  const { day, peakCapacity } = values;
  if (peakCapacity === null) return undefined;
  const slots = (await slotsOf(values)).filter(
    ({ hidden, weekdays }) => !hidden && weekdays.includes(String(weekdayOf(day))),
  );
  const max = Math.max(0, ...slots.map(({ capacity, dayCapacity }) => (dayCapacity === null ? capacity : 0)));
  const howMany = slots.filter(({ dayCapacity }) => dayCapacity !== null).length;
  const [first, ...also] = [
    ...(max > peakCapacity
      ? [refuse("peakLowers", { field: "peakCapacity", details: { max, available: peakCapacity } })]
      : []),
    ...(howMany > 0 ? [refuse("peakOverridden", { field: "peakCapacity", details: { howMany } })] : []),
  ];
  return first && { ...first, also };
}
