import type { TFunction } from "i18next";
import type { ReactNode } from "react";
import { readBody } from "~/.server/web/body";
import { type FormReply, refuseForm } from "~/.server/web/forms";
import { localized, translator } from "~/.server/web/i18n";
import { fail, stayOn } from "~/.server/web/respond";
import { currentStaff } from "~/.server/web/staff-session";
import { showToast } from "~/.server/web/toast";
import { type ShownOrder, StaffOrderPage } from "~/components/admin/orders/order-page";
import { PICTURE_BYTES, type Upload } from "~/domain/media/posted-file";
import { recipientPath } from "~/domain/orders/gifts/gift";
import { MOVE_NAMES, MOVES, type Move, readSeenOrders } from "~/domain/orders/moves";
import { noteSurplus, retryPayments } from "~/domain/orders/payments/attention.server";
import { dismissReceipt } from "~/domain/orders/payments/receipts.server";
import { recordReturnByHand } from "~/domain/orders/payments/refused-refunds.server";
import { attachPhoto, confirmPaid, keepDeclinedGift, makeMove } from "~/domain/orders/staff-actions.server";
import { flagsOf, type StaffOrder } from "~/domain/orders/staff-order";
import { isBeforeDispatch, statusName } from "~/domain/orders/status";
import { undoableSteps, undoStep } from "~/domain/orders/undo.server";
import { whatsAppLink } from "~/domain/shared/phone";
import type { Result } from "~/domain/shared/result";
import { localizePath } from "~/i18n/paths";
import { translatorFor } from "~/i18n/resources.server";
import type { Route } from "./+types/order";
import { orderAt } from "./order-at.server";

export { alwaysRevalidate as shouldRevalidate } from "~/components/forms/revalidation";

/** The recipient's link, ready to send in the order's language, while it can still change anything. */
function invitation({ gift, locale, status }: StaffOrder, request: Request): ShownOrder["invitation"] {
  if (!gift?.token || !isBeforeDispatch(status)) return undefined;
  const link = new URL(localizePath(locale, recipientPath(gift.token)), request.url).href;
  return { link, share: whatsAppLink(gift.phone, translatorFor(locale)("messages.recipientLink", { link })) };
}

export async function loader(args: Route.LoaderArgs): Promise<ShownOrder> {
  const order = await orderAt(args);
  return {
    ...localized(args, order),
    flags: flagsOf(order, new Date()),
    invitation: invitation(order, args.request),
    undoable: await undoableSteps(currentStaff(args), order.id),
  };
}

const moveNamed = (intent: unknown): Move | undefined => MOVE_NAMES.find((name) => name === intent);

function act(args: Route.ActionArgs, order: StaffOrder, fields: FormData, photo?: Upload): Promise<Result> {
  const intent = fields.get("intent");
  if (intent === "photo") return attachPhoto(order, photo, currentStaff(args));
  if (intent === "paid") return confirmPaid(order.id, currentStaff(args), fields.get("paymentMethod")?.toString());
  if (intent === "keepGift") return keepDeclinedGift(order.id, currentStaff(args));
  if (intent === "dismiss") return dismissReceipt(order.id, currentStaff(args));
  if (intent === "noteSurplus") return noteSurplus(order.id);
  if (intent === "retryPayments") return retryPayments(order.id);
  if (intent === "refundedByHand") {
    if (currentStaff(args).role !== "owner") fail(403, "forbidden");
    return recordReturnByHand(order.id, Number(fields.get("owed")));
  }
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
  if (!acted.ok) return refuseForm(args, fields, acted);
  showToast(args, outcomeOf(translator(args), order.id, fields.get("intent")));
  return stayOn(args, `/admin/orders/${order.id}`);
}

export default function StaffOrderRoute({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return <StaffOrderPage order={loaderData} errors={actionData?.error ?? {}} />;
}
