import type { ReactNode } from "react";
import { found, redirectTo } from "~/.server/http/respond";
import { type TransferFacts, TransferProof } from "~/components/admin/orders/transfer-proof";
import { Confirmation } from "~/components/ui/confirmation";
import { HiddenFields } from "~/components/ui/navigation";
import { allowedMoves, FINAL_MOVES, type SeenOrder, seenValue } from "~/domain/orders/moves";
import { leftToRefund, mayMarkPaid, type StaffOrder } from "~/domain/orders/staff-order";
import { isGatewayMethod } from "~/domain/payments/methods";
import { hasStrandedReceipt } from "~/domain/payments/payment";
import { formatMoney } from "~/i18n/format";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/order-confirm";
import { orderAt } from "./order-at.server";

/** What cannot be undone. Marking an order paid issues its invoice. */
const DEEDS = [...FINAL_MOVES, "paid", "dismiss"] as const;

interface Question extends SeenOrder, TransferFacts {
  deed: (typeof DEEDS)[number];
  total: number;
  paid: number;
}

function isPossible(deed: Question["deed"], order: StaffOrder): boolean {
  if (deed === "paid") return mayMarkPaid(order);
  return deed === "dismiss" ? hasStrandedReceipt(order) : allowedMoves(order).includes(deed);
}

export async function loader(args: Route.LoaderArgs): Promise<Question> {
  const deed = found(DEEDS.find((name) => name === args.params.deed));
  const order = await orderAt(args);
  const { id, status, paymentMethod, receiptId } = order;
  if (!isPossible(deed, order)) throw redirectTo(args, `/admin/orders/${id}`);
  return {
    deed,
    id,
    status,
    total: order.totals.total,
    paid: leftToRefund(order),
    paymentMethod,
    receiptId,
  };
}

export default function ConfirmOrderDeed({ loaderData: question }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const { deed, id, total, paid, paymentMethod } = question;
  const path = `/admin/orders/${id}`;
  const isCallOff = deed === "reject" || deed === "cancel";
  const refund = isGatewayMethod(paymentMethod) ? "admin.payments.willRefund" : "admin.order.willOwe";
  return (
    <div className="container page narrow">
      <Confirmation
        action={path}
        isHarmless={!isCallOff}
        question={t(`admin.order.questions.${deed}`, { id })}
        confirm={t(`admin.moves.${deed}`)}
        back={{ to: path, label: t("admin.back") }}
      >
        <HiddenFields values={{ intent: deed, seen: seenValue(question) }} />
        {(deed === "paid" || deed === "dismiss") && (
          <>
            <p>{t(`admin.order.${deed}Text`, { amount: formatMoney(t, total, true) })}</p>
            <TransferProof order={question} />
          </>
        )}
        {deed === "deliver" && <p>{t("admin.order.deliverText")}</p>}
        {isCallOff && <p>{t("admin.order.callOffText")}</p>}
        {isCallOff && paid > 0 && <p>{t(refund, { amount: formatMoney(t, paid, true) })}</p>}
      </Confirmation>
    </div>
  );
}
