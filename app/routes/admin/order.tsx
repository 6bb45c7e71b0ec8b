import type { TFunction } from "i18next";
import type { ReactNode } from "react";
import type * as z from "zod/mini";
import { readBody } from "~/.server/web/body";
import { type FormReply, parseForm, refuseForm } from "~/.server/web/forms";
import { localized, translator } from "~/.server/web/i18n";
import { fail, redirectTo, stayOn } from "~/.server/web/respond";
import { currentStaff, requirePermission } from "~/.server/web/staff-session";
import { showToast } from "~/.server/web/toast";
import { type ShownOrder, StaffOrderPage } from "~/components/admin/orders/order-page";
import type { Invitation } from "~/components/admin/orders/share-link";
import type { PageHandle } from "~/components/layout/page-handle";
import { listBranches } from "~/domain/delivery/places.server";
import { PICTURE_BYTES, type Upload } from "~/domain/media/posted-file";
import { assignDriver, driversFor } from "~/domain/orders/drivers.server";
import { recipientPath } from "~/domain/orders/gifts/gift";
import { MOVE_NAMES, MOVES, type Move, readSeenOrders } from "~/domain/orders/moves";
import { proposalPath } from "~/domain/orders/order";
import { noteSurplus, retryPayments } from "~/domain/orders/payments/attention.server";
import { payLinkPath } from "~/domain/orders/payments/payment";
import { dismissReceipt } from "~/domain/orders/payments/receipts.server";
import { recordGivenBack } from "~/domain/orders/payments/refunds.server";
import { recordReturnByHand } from "~/domain/orders/payments/refused-refunds.server";
import { branchMoveSchema, noteSchema } from "~/domain/orders/schemas";
import {
  addNote,
  attachPhoto,
  confirmPaid,
  keepDeclinedGift,
  makeMove,
  moveToBranch,
} from "~/domain/orders/staff-actions.server";
import { flagsOf, type StaffOrder } from "~/domain/orders/staff-order";
import { ordersInReach } from "~/domain/orders/staff-orders.server";
import { isBeforeDispatch, statusName } from "~/domain/orders/status";
import { undoableSteps, undoStep } from "~/domain/orders/undo.server";
import { parseId } from "~/domain/shared/ids";
import { whatsAppLink } from "~/domain/shared/phone";
import type { Result } from "~/domain/shared/result";
import { worksFor } from "~/domain/staff/staff";
import { everyChoice } from "~/domain/workflows/editing/choices.server";
import { localizePath } from "~/i18n/paths";
import { translatorFor } from "~/i18n/resources.server";
import type { Route } from "./+types/order";
import { orderAt } from "./order-at.server";

export const handle: PageHandle = { typedForm: "note" };

export { alwaysRevalidate as shouldRevalidate } from "~/components/forms/revalidation";

/** The recipient's link, ready to send in the order's language, while it can still change anything. */
function invitation({ gift, locale, status }: StaffOrder, request: Request): ShownOrder["invitation"] {
  if (!gift?.token || !isBeforeDispatch(status)) return undefined;
  const link = new URL(localizePath(locale, recipientPath(gift.token)), request.url).href;
  return { link, share: whatsAppLink(gift.phone, translatorFor(locale)("messages.recipientLink", { link })) };
}

export async function loader(args: Route.LoaderArgs): Promise<ShownOrder> {
  const order = await orderAt(args);
  const { locale, buyer, linkToken, proposal } = order;
  const share = (path: string, key: "paymentLink" | "proposal"): Invitation => {
    const link = new URL(localizePath(locale, path), args.request.url).href;
    return {
      link,
      share: whatsAppLink(buyer.phone ?? "", translatorFor(locale)(`admin.order.share.${key}`, { id: order.id, link })),
    };
  };
  const drivers = (await driversFor(currentStaff(args))).filter(
    (driver) => !driver.suspended && worksFor(driver, order.fulfillingBranchId),
  );
  return {
    ...localized(args, order),
    paymentLink: linkToken ? share(payLinkPath(linkToken), "paymentLink") : undefined,
    proposalLink: proposal?.answer === null ? share(proposalPath(proposal.token), "proposal") : undefined,
    zone: localized(args, await everyChoice("zones")).find(({ id }) => id === order.zoneId)?.name,
    branches: localized(args, await listBranches()).map(({ id, name }) => ({ value: id, label: name })),
    drivers: drivers.map(({ id, name }) => ({ value: id, label: name })),
    flags: flagsOf(order, new Date()),
    invitation: invitation(order, args.request),
    undoable: await undoableSteps(currentStaff(args), order.id),
  };
}

const moveNamed = (intent: unknown): Move | undefined => MOVE_NAMES.find((name) => name === intent);

function act(args: Route.ActionArgs, order: StaffOrder, fields: FormData, photo?: Upload): Promise<Result | FormReply> {
  const intent = fields.get("intent");
  const withFields = async <Value,>(
    schema: z.ZodMiniType<Value>,
    run: (value: Value) => Promise<Result>,
  ): Promise<Result | FormReply> => {
    const form = parseForm(args, fields, schema);
    return form.ok ? run(form.value) : form.reply;
  };
  if (intent === "photo") return attachPhoto(order, photo, currentStaff(args));
  if (intent === "paid") return confirmPaid(order.id, currentStaff(args), fields.get("paymentMethod")?.toString());
  if (intent === "keepGift") return keepDeclinedGift(order.id, currentStaff(args));
  if (intent === "dismiss") return dismissReceipt(order.id, currentStaff(args));
  if (intent === "noteSurplus") return noteSurplus(order.id);
  if (intent === "retryPayments") return retryPayments(order.id);
  if (intent === "refundedByHand") {
    requirePermission(args, "refund");
    return recordReturnByHand(order.id, Number(fields.get("owed")));
  }
  if (intent === "gaveBack") {
    requirePermission(args, "refund");
    return recordGivenBack(order.id, Number(fields.get("owed")), currentStaff(args));
  }
  if (intent === "note") return withFields(noteSchema, ({ note }) => addNote(order.id, note, currentStaff(args)));
  if (intent === "branch")
    return withFields(branchMoveSchema, ({ branchId }) => moveToBranch(order.id, branchId, currentStaff(args)));
  if (intent === "driver")
    return assignDriver(order, parseId(String(fields.get("driverId"))) ?? null, currentStaff(args));
  const [seen] = readSeenOrders([String(fields.get("seen") ?? fields.get("order"))]);
  if (seen?.id !== order.id) fail(400, "badRequest");
  return intent === "undo"
    ? undoStep(seen, currentStaff(args))
    : makeMove(seen, moveNamed(intent) ?? fail(400, "badRequest"), currentStaff(args));
}

/** A step says where it took the order, so that a wrong tap is noticed. */
function outcomeOf(t: TFunction, id: number, intent: unknown): string {
  if (intent === "undo") return t("admin.undone");
  if (intent === "paid") return t("admin.order.nowIs", { id, status: t("payment.status.paid") });
  const move = moveNamed(intent);
  return move ? t("admin.order.nowIs", { id, status: t(`order.status.${statusName(MOVES[move])}`) }) : t("admin.saved");
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const order = await orderAt(args);
  const { fields, files } = await readBody(args, { photo: PICTURE_BYTES });
  const acted = await act(args, order, fields, files.photo);
  if (!("ok" in acted)) return acted;
  if (!acted.ok) return refuseForm(args, fields, acted);
  showToast(args, outcomeOf(translator(args), order.id, fields.get("intent")));
  // It may have just gone to another branch's board.
  const isStillOurs = (await ordersInReach(currentStaff(args), [order.id])).size > 0;
  return isStillOurs ? stayOn(args, `/admin/orders/${order.id}`) : redirectTo(args, "/admin");
}

export default function StaffOrderRoute({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return (
    <StaffOrderPage order={loaderData} errors={actionData?.error ?? {}} typedNote={actionData?.initialValue?.note} />
  );
}
