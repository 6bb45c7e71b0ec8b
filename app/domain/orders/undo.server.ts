import { db } from "~/.server/platform/db/database";
import { instant } from "~/.server/platform/db/values";
import { findCustomerRecord } from "~/domain/customers/look-up.server";
import { groupBy } from "~/domain/shared/batches";
import type { Result } from "~/domain/shared/result";
import { done, refuse } from "~/domain/shared/result";
import type { StaffMember } from "~/domain/staff/staff";
import { loadOrder } from "./load-orders.server";
import { changeOrder } from "./lock.server";
import type { SeenOrder } from "./moves";
import { UNDO_SECONDS } from "./moves";
import { withdrawUpdate } from "./notify.server";
import { updateOf } from "./order-update";
import { isCalledOff, STATUS } from "./status";

/** The largest batch, and the events of other orders among its own. */
const LATEST_EVENTS = 1000;

/** The orders whose last event is a step that this member can still take back, the latest first. */
export async function undoableSteps(by: StaffMember, orderId?: number): Promise<SeenOrder[]> {
  const latest = await db()
    .selectFrom("orderEvents")
    .selectAll()
    .$if(orderId !== undefined, (events) => events.where("orderId", "=", Number(orderId)))
    .orderBy("id", "desc")
    .limit(LATEST_EVENTS)
    .execute();
  const since = instant(-UNDO_SECONDS / 60);
  return [...groupBy(latest, (event) => event.orderId).values()]
    .map(([last]) => last)
    .filter(
      ({ kind, staffId, at, status }) =>
        kind === "status" && staffId === by.id && at > since && status !== STATUS.pending && !isCalledOff(status),
    )
    .map(({ orderId: id, status }) => ({ id, status }));
}

/** Puts an order back where it was before a wrong tap. Its buyer never learns of the step. */
export function undoStep(seen: SeenOrder, by: StaffMember): Promise<Result> {
  return changeOrder(seen.id, async (row) => {
    const [step] = await undoableSteps(by, row.id);
    const order = await loadOrder(row.id);
    const history = order?.history.slice(0, -1) ?? [];
    const before = history.at(-1);
    // Handing over a deleted account's order erases its address for good.
    const isErased = row.status === STATUS.delivered && (await findCustomerRecord(row.customerId)) === undefined;
    if (!order || !before || step?.status !== seen.status || isErased) return refuse("tooLateToUndo");

    const events = db().selectFrom("orderEvents").where("orderId", "=", row.id);
    await db()
      .updateTable("orderEvents")
      .set({ kind: "undone" })
      .where(
        "id",
        "=",
        events.select(({ fn }) => fn.max("id").as("id")),
      )
      .execute();
    await db().updateTable("orders").set({ status: before.status }).where("id", "=", row.id).execute();
    await withdrawUpdate(row.id, updateOf(order), updateOf({ ...order, history }));
    return done;
  });
}
