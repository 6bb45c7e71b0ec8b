import type { ReactNode } from "react";
import type { FormReply } from "~/.server/web/forms";
import { readForm } from "~/.server/web/forms";
import { redirectTo } from "~/.server/web/respond";
import { currentStaff } from "~/.server/web/staff-session";
import { AdminPage } from "~/components/admin/admin-page";
import { CheckedForm } from "~/components/forms/checked-form";
import { RadioCards } from "~/components/forms/choice-fields";
import { SubmitButton } from "~/components/forms/submit-button";
import { TextField } from "~/components/forms/text-fields";
import { useCheckedForm } from "~/components/forms/use-checked-form";
import type { PageHandle } from "~/components/layout/page-handle";
import { HiddenFields } from "~/components/ui/navigation";
import { recordPayment } from "~/domain/orders/payments/mark-paid.server";
import { amountDue } from "~/domain/orders/payments/payment";
import { canSendLinks, sendPaymentLink } from "~/domain/orders/payments/payment-link.server";
import { paymentEntrySchema } from "~/domain/orders/schemas";
import { formatMoney } from "~/domain/shared/format";
import type { Halalas } from "~/domain/shared/money";
import { formatRiyals } from "~/domain/shared/money";
import { MANUAL_METHODS } from "~/domain/shared/payment-methods";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/order-payment";
import { orderAt } from "./order-at.server";

export const handle: PageHandle = { typedForm: "payment" };

export { alwaysRevalidate as shouldRevalidate } from "~/components/forms/revalidation";

export async function loader(args: Route.LoaderArgs): Promise<{ id: number; due: Halalas; offersLink: boolean }> {
  const order = await orderAt(args);
  const due = amountDue(order);
  if (due === 0) throw redirectTo(args, `/admin/orders/${order.id}`);
  return { id: order.id, due, offersLink: canSendLinks() && order.buyer.hasAccount };
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const { id } = await orderAt(args);
  const form = await readForm(args, paymentEntrySchema);
  if (!form.ok) return form.reply;
  const { method, ...part } = form.value;
  const by = currentStaff(args);
  const result = await (method === "link" ? sendPaymentLink(id, part, by) : recordPayment(id, { method, ...part }, by));
  return result.ok
    ? redirectTo(args, `/admin/orders/${id}`, { toast: method === "link" ? "admin.collect.linkMade" : "admin.saved" })
    : form.refuse(result);
}

export default function TakePayment({
  loaderData: { id, due, offersLink },
  actionData,
}: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const [form, fields] = useCheckedForm({
    id: "payment",
    schema: paymentEntrySchema,
    lastResult: actionData,
    defaultValue: { amount: formatRiyals(due), method: "cash" },
  });
  const methods = [...MANUAL_METHODS, ...(offersLink ? (["link"] as const) : [])];
  return (
    <AdminPage
      title={t("admin.collect.link")}
      intro={t("admin.collect.intro")}
      back={{ to: `/admin/orders/${id}`, label: t("order.title", { id }) }}
      width="narrow"
    >
      <CheckedForm form={form} className="card form" replace>
        <HiddenFields values={{ seenDue: due }} />
        <TextField
          field={fields.amount}
          label={t("admin.refund.amount")}
          hint={t("admin.refund.upTo", { amount: formatMoney(t, due, true) })}
          inputMode="decimal"
          dir="ltr"
          autoComplete="off"
        />
        <RadioCards
          field={fields.method}
          label={t("order.paymentMethod")}
          options={methods.map((value) => ({ value, label: t(`admin.collect.methods.${value}`) }))}
        />
        <SubmitButton>{t("admin.collect.confirm")}</SubmitButton>
      </CheckedForm>
    </AdminPage>
  );
}
