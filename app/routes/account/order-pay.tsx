import type { ReactNode } from "react";
import { redirect } from "react-router";
import { type FormReply, readForm } from "~/.server/http/forms";
import { localized } from "~/.server/http/i18n";
import { queryOf, redirectTo } from "~/.server/http/respond";
import { requireCustomer } from "~/.server/http/session";
import { paymentCard } from "~/components/checkout/payment-options";
import { CheckedForm } from "~/components/forms/checked-form";
import { RadioCards } from "~/components/forms/choice-fields";
import { SubmitButton } from "~/components/forms/submit-button";
import { useCheckedForm } from "~/components/forms/use-checked-form";
import { PrivateHeading } from "~/components/layout/private-heading";
import { Link } from "~/components/ui/navigation";
import { Notice } from "~/components/ui/notice";
import type { Order } from "~/domain/orders/order";
import { changePaymentMethod, optionsForOrder } from "~/domain/payments/change-method.server";
import type { PaymentOption } from "~/domain/payments/options.server";
import { mayChangeMethod } from "~/domain/payments/payment";
import { methodSchema } from "~/domain/payments/schemas";
import { startPayment } from "~/domain/payments/start-payment.server";
import type { Localized } from "~/domain/text/locale";
import { formatInstant, formatMoney } from "~/i18n/format";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/order-pay";
import { ownOrder } from "./own-records.server";

export { evenAfterRefusal as shouldRevalidate } from "../revalidation";

const SETBACKS = ["unpaid", "unavailable"] as const;

interface PayData extends Pick<Order, "id" | "paymentMethod"> {
  total: number;
  payBy: string;
  options: Localized<PaymentOption>[];
  setback?: (typeof SETBACKS)[number];
}

export async function loader(args: Route.LoaderArgs): Promise<PayData> {
  const order = await ownOrder(args);
  const { id, paymentMethod, payBy, totals } = order;
  if (!payBy || !mayChangeMethod(order)) throw redirectTo(args, `/order/${id}`);
  const options = localized(args, await optionsForOrder(requireCustomer(args), id));
  const setback = SETBACKS.find((name) => name === queryOf(args).get("after"));
  return { id, paymentMethod, total: totals.total, payBy, options, setback };
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const { id } = await ownOrder(args);
  const form = await readForm(args, methodSchema);
  if (!form.ok) return form.reply;
  const changed = await changePaymentMethod(requireCustomer(args), id, form.value.paymentMethod);
  const started = changed.ok ? await startPayment(id, new URL(args.request.url).origin) : changed;
  if (started.ok) return redirect(started.value, 303);
  // It is paid after all, has lapsed, or is now for cash or a transfer. The order's page says which.
  return started.code === "nothingToPay" ? redirectTo(args, `/order/${id}`) : form.refuse(started);
}

export default function PayForOrder({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const { id, paymentMethod, total, payBy, options, setback } = loaderData;
  const [form, fields] = useCheckedForm({
    id: "pay",
    schema: methodSchema,
    lastResult: actionData,
    defaultValue: { paymentMethod },
  });
  return (
    <div className="container page narrow stack">
      <PrivateHeading title={t("paying.title", { id })} />
      {setback && !actionData && <Notice tone="problem">{t(`paying.setbacks.${setback}`)}</Notice>}
      <p>{t("paying.held", { amount: formatMoney(t, total, true), time: formatInstant(t, payBy) })}</p>
      <CheckedForm form={form} className="card form">
        <RadioCards
          field={fields.paymentMethod}
          label={t("payment.question")}
          options={options.map((option) => paymentCard(t, option))}
        />
        <div className="row">
          <SubmitButton>{t("checkout.continue")}</SubmitButton>
          <Link className="button secondary" to={`/order/${id}`}>
            {t("order.details")}
          </Link>
        </div>
      </CheckedForm>
    </div>
  );
}
