import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { found, redirectTo } from "~/.server/http/respond";
import { requireOwner } from "~/.server/http/staff-session";
import { Confirmation } from "~/components/ui/confirmation";
import { HiddenFields } from "~/components/ui/navigation";
import { allowedMoves, FINAL_MOVES, type SeenOrder, seenValue } from "~/domain/orders/moves";
import { mayRefund } from "~/domain/orders/staff-order";
import { formatMoney } from "~/i18n/format";
import type { Route } from "./+types/order-confirm";
import { orderAt } from "./order-at.server";

const DEEDS = [...FINAL_MOVES, "refund"] as const;

interface Question extends SeenOrder {
  deed: (typeof DEEDS)[number];
  paid: number;
}

export async function loader(args: Route.LoaderArgs): Promise<Question> {
  const deed = found(DEEDS.find((name) => name === args.params.deed));
  if (deed === "refund") requireOwner(args);
  const order = await orderAt(args);
  const isPossible = deed === "refund" ? mayRefund(order) : allowedMoves(order).includes(deed);
  if (!isPossible) throw redirectTo(args, `/admin/orders/${order.id}`);
  return { deed, id: order.id, status: order.status, paid: order.paymentStatus === "paid" ? order.totals.total : 0 };
}

export default function ConfirmOrderDeed({ loaderData: question }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const { deed, id, paid } = question;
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
        <p>{deed === "refund" ? t("admin.order.refundText", { amount }) : t("admin.order.callOffText")}</p>
        {deed !== "refund" && paid > 0 && <p>{t("admin.order.willOwe", { amount })}</p>}
      </Confirmation>
    </div>
  );
}
