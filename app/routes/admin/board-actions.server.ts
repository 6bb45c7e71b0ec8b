import { readBody } from "~/.server/web/body";
import type { RouteArgs } from "~/.server/web/connection";
import { toastRefusal } from "~/.server/web/forms";
import { translator } from "~/.server/web/i18n";
import { fail, queryOf, redirectTo, stayOn } from "~/.server/web/respond";
import { currentStaff } from "~/.server/web/staff-session";
import { showToast } from "~/.server/web/toast";
import { BOARD_SIZE } from "~/domain/orders/board.server";
import { assignDriver } from "~/domain/orders/drivers.server";
import { BATCH_MOVES, readSeenOrders, type SeenOrder } from "~/domain/orders/moves";
import { collectCash } from "~/domain/orders/payments/mark-paid.server";
import { makeMove } from "~/domain/orders/staff-actions.server";
import { ordersInReach } from "~/domain/orders/staff-orders.server";
import { undoStep } from "~/domain/orders/undo.server";
import { parseId } from "~/domain/shared/ids";
import type { Result } from "~/domain/shared/result";
import { refuse } from "~/domain/shared/result";
import type { StaffMember } from "~/domain/staff/staff";

function taskNamed(name: unknown, by: StaffMember): (order: SeenOrder) => Promise<Result> {
  if (name === "collectCash") return ({ id }) => collectCash(id, by);
  const [, driver] = /^driver:(\d*)$/.exec(String(name)) ?? [];
  if (driver !== undefined) return (order) => assignDriver(order, parseId(driver) ?? null, by);
  if (name === "undo") return (order) => undoStep(order, by);
  const move = BATCH_MOVES.find((candidate) => candidate === name) ?? fail(400, "badRequest");
  return (order) => makeMove(order, move, by);
}

/** Does one thing to the ticked orders, or to the one whose own button was pressed. Each stands or falls alone. */
export async function actOnBoard(args: RouteArgs): Promise<Response> {
  const { fields } = await readBody(args);
  const [ownMove, ownOrder] = String(fields.get("one") ?? "").split("/");
  const name = ownMove || fields.get("task");
  const orders = readSeenOrders(ownOrder ? [ownOrder] : fields.getAll("order").map(String)).slice(0, BOARD_SIZE);
  if (name === "print" && orders.length > 0)
    return redirectTo(args, `/admin/print?orders=${orders.map(({ id }) => id)}`);

  const inReach = await ordersInReach(
    currentStaff(args),
    orders.map(({ id }) => id),
  );
  const skipped: number[] = [];
  let count = 0;
  for (const order of orders) {
    const result = inReach.has(order.id) ? await taskNamed(name, currentStaff(args))(order) : refuse("notFound");
    if (result.ok) count++;
    // A whole slot is dispatched with its pickups ticked, and they are no failure.
    else if (result.code !== "pickupHasNoDriver") skipped.push(order.id);
  }
  if (count > 0) showToast(args, translator(args)(name === "undo" ? "admin.undone" : "admin.board.updated", { count }));
  else if (skipped.length === 0 && orders.length > 0) toastRefusal(args, refuse("pickupHasNoDriver"));
  else if (name === "undo") toastRefusal(args, refuse("tooLateToUndo"));
  const query = queryOf(args);
  query.delete("skipped");
  query.delete("batch");
  // Undo then takes back the whole batch, and not only its last order.
  if (count > 1 && BATCH_MOVES.some((move) => move === name)) query.set("batch", String(count));
  if (orders.length === 0 || (skipped.length > 0 && name !== "undo")) query.set("skipped", skipped.join() || "none");
  const place = ownOrder && skipped.length === 0 ? `#order-${orders[0]?.id}` : "";
  return stayOn(args, `/admin${query.size > 0 ? `?${query}` : ""}${place}`);
}
