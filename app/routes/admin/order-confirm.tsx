import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { found, redirectTo } from "~/.server/http/respond";
import { Confirmation } from "~/components/ui/confirmation";
import { HiddenFields } from "~/components/ui/navigation";
import { allowedMoves, FINAL_MOVES, type SeenOrder, seenValue } from "~/domain/orders/moves";
import { leftToRefund } from "~/domain/orders/staff-order";
import { isGatewayMethod } from "~/domain/payments/methods";
import { formatMoney } from "~/i18n/format";
import type { Route } from "./+types/order-confirm";
import { orderAt } from "./order-at.server";

interface Question extends SeenOrder {
  deed: (typeof FINAL_MOVES)[number];
  paid: number;
  isRefundedByGateway: boolean;
}

export async function loader(args: Route.LoaderArgs): Promise<Question> {
  const deed = found(FINAL_MOVES.find((name) => name === args.params.deed));
  const order = await orderAt(args);
  const { id, status, paymentMethod } = order;
  if (!allowedMoves(order).includes(deed)) throw redirectTo(args, `/admin/orders/${id}`);
  return { deed, id, status, paid: leftToRefund(order), isRefundedByGateway: isGatewayMethod(paymentMethod) };
}

export default function ConfirmOrderDeed({ loaderData: question }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const { deed, id, paid, isRefundedByGateway } = question;
  const path = `/admin/orders/${id}`;
  const amount = formatMoney(t, paid, true);
  return (
    <div className="container page narrow">
      <Confirmation
        action={path}
        question={t(`admin.order.questions.${deed}`, { id })}
        confirm={t(`admin.moves.${deed}`)}
        back={{ to: path, label: t("admin.back") }}
      >
        <HiddenFields values={{ intent: deed, seen: seenValue(question) }} />
        <p>{t("admin.order.callOffText")}</p>
        {paid > 0 && <p>{t(isRefundedByGateway ? "admin.payments.willRefund" : "admin.order.willOwe", { amount })}</p>}
      </Confirmation>
    </div>
  );
}
