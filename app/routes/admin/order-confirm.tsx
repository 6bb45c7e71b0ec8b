import type { ReactNode } from "react";
import { found, redirectTo } from "~/.server/http/respond";
import { Confirmation } from "~/components/ui/confirmation";
import { HiddenFields } from "~/components/ui/navigation";
import { allowedMoves, FINAL_MOVES, type SeenOrder, seenValue } from "~/domain/orders/moves";
import { leftToRefund, mayMarkPaid } from "~/domain/orders/staff-order";
import { isGatewayMethod } from "~/domain/payments/methods";
import { formatMoney } from "~/i18n/format";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/order-confirm";
import { orderAt } from "./order-at.server";

/** What cannot be undone. Marking an order paid issues its invoice. */
const DEEDS = [...FINAL_MOVES, "paid"] as const;

interface Question extends SeenOrder {
  deed: (typeof DEEDS)[number];
  total: number;
  paid: number;
  isRefundedByGateway: boolean;
}

export async function loader(args: Route.LoaderArgs): Promise<Question> {
  const deed = found(DEEDS.find((name) => name === args.params.deed));
  const order = await orderAt(args);
  const { id, status, paymentMethod } = order;
  const isPossible = deed === "paid" ? mayMarkPaid(order) : allowedMoves(order).includes(deed);
  if (!isPossible) throw redirectTo(args, `/admin/orders/${id}`);
  return {
    deed,
    id,
    status,
    total: order.totals.total,
    paid: leftToRefund(order),
    isRefundedByGateway: isGatewayMethod(paymentMethod),
  };
}

export default function ConfirmOrderDeed({ loaderData: question }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const { deed, id, total, paid, isRefundedByGateway } = question;
  const path = `/admin/orders/${id}`;
  const amount = formatMoney(t, paid, true);
  return (
    <div className="container page narrow">
      <Confirmation
        action={path}
        isHarmless={deed === "paid"}
        question={t(`admin.order.questions.${deed}`, { id })}
        confirm={t(`admin.moves.${deed}`)}
        back={{ to: path, label: t("admin.back") }}
      >
        <HiddenFields values={{ intent: deed, seen: seenValue(question) }} />
        <p>
          {deed === "paid"
            ? t("admin.order.paidText", { amount: formatMoney(t, total, true) })
            : t("admin.order.callOffText")}
        </p>
        {paid > 0 && <p>{t(isRefundedByGateway ? "admin.payments.willRefund" : "admin.order.willOwe", { amount })}</p>}
      </Confirmation>
    </div>
  );
}
