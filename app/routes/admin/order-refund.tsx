import type { ReactNode } from "react";
import { type FormReply, readForm } from "~/.server/web/forms";
import { redirectTo } from "~/.server/web/respond";
import { currentStaff } from "~/.server/web/staff-session";
import { AdminPage } from "~/components/admin/admin-page";
import { CheckedForm } from "~/components/forms/checked-form";
import { SubmitButton } from "~/components/forms/submit-button";
import { TextField } from "~/components/forms/text-fields";
import { useCheckedForm } from "~/components/forms/use-checked-form";
import type { PageHandle } from "~/components/layout/page-handle";
import { HiddenFields } from "~/components/ui/navigation";
import { Notice } from "~/components/ui/notice";
import { leftToRefund } from "~/domain/orders/payments/payment";
import { recordRefund } from "~/domain/orders/payments/refunds.server";
import { refundSchema } from "~/domain/orders/payments/schemas";
import { OPEN_STATUSES } from "~/domain/orders/status";
import { formatMoney } from "~/domain/shared/format";
import { formatRiyals } from "~/domain/shared/money";
import type { GatewayMethod } from "~/domain/shared/payment-methods";
import { isGatewayMethod } from "~/domain/shared/payment-methods";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/order-refund";
import { orderAt } from "./order-at.server";

export const handle: PageHandle = { typedForm: "refund" };

export { alwaysRevalidate as shouldRevalidate } from "~/components/forms/revalidation";

type Refundable = { id: number; route: GatewayMethod | "byHand" | "mixed"; left: number; isOpen: boolean };

export async function loader(args: Route.LoaderArgs): Promise<Refundable> {
  const order = await orderAt(args);
  const { id, status, received } = order;
  const [route = "byHand", ...others] = new Set(
    received.map(({ method }) => (isGatewayMethod(method) ? method : ("byHand" as const))),
  );
  const left = leftToRefund(order);
  if (left === 0) throw redirectTo(args, `/admin/orders/${id}`);
  return { id, route: others.length > 0 ? "mixed" : route, left, isOpen: OPEN_STATUSES.includes(status) };
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const { id } = await orderAt(args);
  const form = await readForm(args, refundSchema);
  if (!form.ok) return form.reply;
  const refunded = await recordRefund(id, currentStaff(args), form.value);
  return refunded.ok ? redirectTo(args, `/admin/orders/${id}`, { toast: "admin.saved" }) : form.refuse(refunded);
}

export default function RefundOrder({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const { id, route, left, isOpen } = loaderData;

  const [form, fields] = useCheckedForm({
    id: "refund",
    schema: refundSchema,
    lastResult: actionData,
    defaultValue: { amount: isOpen ? "" : formatRiyals(left) },
  });
  return (
    <AdminPage
      title={t("admin.refund.title", { id })}
      back={{ to: `/admin/orders/${id}`, label: t("order.title", { id }) }}
      width="narrow"
    >
      <Notice>{t(`admin.refund.how.${route}`)}</Notice>
      <CheckedForm form={form} className="card form" replace>
        <HiddenFields values={{ seenLeft: left }} />
        <TextField
          field={fields.amount}
          label={t("admin.refund.amount")}
          hint={t(isOpen ? "admin.refund.lessThan" : "admin.refund.upTo", { amount: formatMoney(t, left, true) })}
          inputMode="decimal"
          dir="ltr"
          autoComplete="off"
        />
        <TextField field={fields.note} label={t("admin.refund.note")} hint={t("admin.refund.noteHint")} optional />
        <SubmitButton className="button danger">
          {t(route === "byHand" ? "admin.moves.refund" : "admin.refund.send")}
        </SubmitButton>
      </CheckedForm>
    </AdminPage>
  );
}
