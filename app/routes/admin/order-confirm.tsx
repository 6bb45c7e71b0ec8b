import type { ReactNode } from "react";
import { found, redirectTo } from "~/.server/web/respond";
import { requirePermission } from "~/.server/web/staff-session";
import { type TransferFacts, TransferProof } from "~/components/admin/orders/transfer-proof";
import { Confirmation } from "~/components/forms/confirmation";
import { HiddenFields } from "~/components/ui/navigation";
import { allowedMoves, FINAL_MOVES, type SeenOrder, seenValue } from "~/domain/orders/moves";
import { hasStrandedReceipt, leftToRefund, owedByHand, totalOf } from "~/domain/orders/payments/payment";
import { refusedAmount } from "~/domain/orders/payments/refused-refunds.server";
import { heldByGateways, mayMarkPaid, mayRecordTransfer, type StaffOrder } from "~/domain/orders/staff-order";
import { formatMoney } from "~/domain/shared/format";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/order-confirm";
import { orderAt } from "./order-at.server";

/** What cannot be undone. Marking an order paid issues its invoice. */
const CONFIRMED_ACTIONS = [...FINAL_MOVES, "paid", "transfer", "dismiss", "refundedByHand", "gaveBack"] as const;

interface Question extends SeenOrder, TransferFacts {
  action: (typeof CONFIRMED_ACTIONS)[number];
  total: number;
  paid: number;
  /** The part of it that a gateway would give back. */
  paidOnline: number;
  /** What staff have to give back by hand. */
  owed: number;
}

function isPossible(action: Question["action"], order: StaffOrder): boolean {
  if (action === "paid") return mayMarkPaid(order);
  if (action === "transfer") return mayRecordTransfer(order);
  if (action === "gaveBack") return owedByHand(order.refunds).length > 0;
  if (action === "refundedByHand") return order.payments.some(({ isRefundRefused }) => isRefundRefused);
  return action === "dismiss" ? hasStrandedReceipt(order) : allowedMoves(order).includes(action);
}

export async function loader(args: Route.LoaderArgs): Promise<Question> {
  const action = found(CONFIRMED_ACTIONS.find((name) => name === args.params.action));
  const order = await orderAt(args);
  const { id, status, receiptId } = order;
  const paymentMethod = action === "transfer" ? "bank_transfer" : order.paymentMethod;
  if (action === "refundedByHand" || action === "gaveBack") requirePermission(args, "refund");
  if (!isPossible(action, order)) throw redirectTo(args, `/admin/orders/${id}`);
  return {
    action,
    id,
    status,
    total: order.totals.total,
    paid: leftToRefund(order),
    paidOnline: Math.min(leftToRefund(order), heldByGateways(order)),
    owed: action === "gaveBack" ? totalOf(owedByHand(order.refunds)) : await refusedAmount(id),
    paymentMethod,
    receiptId,
  };
}

export default function ConfirmOrderAction({ loaderData: question }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const { action, id, total, paid, paidOnline, owed, paymentMethod } = question;
  const intent = action === "transfer" ? "paid" : action;
  const path = `/admin/orders/${id}`;
  const isCallOff = action === "reject" || action === "cancel";

  return (
    <div className="container page narrow">
      <Confirmation
        action={path}
        isHarmless={!isCallOff}
        question={t(`admin.order.questions.${action}`, { id })}
        confirm={t(`admin.moves.${action}`)}
        back={{ to: path, label: t("admin.back") }}
      >
        <HiddenFields values={{ intent, seen: seenValue(question), paymentMethod, owed }} />
        {(intent === "paid" || intent === "dismiss") && (
          <>
            <p>{t(`admin.order.${intent}Text`, { amount: formatMoney(t, total, true) })}</p>
            <TransferProof order={question} />
          </>
        )}
        {(action === "refundedByHand" || action === "gaveBack") && (
          <p>{t("admin.payments.byHandText", { amount: formatMoney(t, owed, true) })}</p>
        )}
        {action === "deliver" && <p>{t("admin.order.deliverText")}</p>}
        {isCallOff && <p>{t("admin.order.callOffText")}</p>}
        {isCallOff && paidOnline > 0 && (
          <p>{t("admin.payments.willRefund", { amount: formatMoney(t, paidOnline, true) })}</p>
        )}
        {isCallOff && paid > paidOnline && (
          <p>{t("admin.order.willOwe", { amount: formatMoney(t, paid - paidOnline, true) })}</p>
        )}
      </Confirmation>
    </div>
  );
}
