import type { ReactNode } from "react";
import { redirect } from "react-router";
import { type FormReply, readForm } from "~/.server/web/forms";
import { queryOf, redirectTo } from "~/.server/web/respond";
import { openGateway, shownMethods } from "~/.server/web/screens/payment-methods";
import { currentCustomer } from "~/.server/web/session";
import type { ShownMethod } from "~/components/checkout/payment-options";
import { paymentCard } from "~/components/checkout/payment-options";
import { CheckedForm } from "~/components/forms/checked-form";
import { RadioCards } from "~/components/forms/choice-fields";
import { SubmitButton } from "~/components/forms/submit-button";
import { useCheckedForm } from "~/components/forms/use-checked-form";
import { PrivateHeading } from "~/components/layout/private-heading";
import { Link } from "~/components/ui/navigation";
import { Notice } from "~/components/ui/notice";
import type { Order } from "~/domain/orders/order";
import { changePaymentMethod, optionsForOrder } from "~/domain/orders/payments/change-method.server";
import { mayChangeMethod } from "~/domain/orders/payments/payment";
import { methodSchema } from "~/domain/orders/payments/schemas";
import { formatInstant, formatMoney } from "~/domain/shared/format";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/order-pay";
import { ownOrder, ownOrderAfterCheck } from "./own-records.server";

export { alwaysRevalidate as shouldRevalidate } from "~/components/forms/revalidation";

const FAILURES = ["unpaid", "unavailable", "turnedDown"] as const;

interface PayData extends Pick<Order, "id" | "paymentMethod"> {
  total: number;
  payBy: string;
  options: ShownMethod[];
  failure?: (typeof FAILURES)[number];
}

export async function loader(args: Route.LoaderArgs): Promise<PayData> {
  const { order, isPaymentUnknown } = await ownOrderAfterCheck(args);
  const { id, paymentMethod, payBy, totals } = order;
  if (!payBy || !mayChangeMethod(order) || isPaymentUnknown) throw redirectTo(args, `/order/${id}`);
  const options = await shownMethods(args, await optionsForOrder(currentCustomer(args), id));
  const failure = FAILURES.find((name) => name === queryOf(args).get("after"));
  return { id, paymentMethod, total: totals.total, payBy, options, failure };
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const { id } = await ownOrder(args);
  const form = await readForm(args, methodSchema);
  if (!form.ok) return form.reply;
  const changed = await changePaymentMethod(currentCustomer(args), id, form.value.paymentMethod);
  const started = changed.ok ? await openGateway(args, id) : changed;
  if (started.ok) return redirect(started.value, 303);
  // It is paid after all or may be, has lapsed, or is now for cash or a transfer. The order's page says which.
  return ["nothingToPay", "paymentUnknown"].includes(started.code)
    ? redirectTo(args, `/order/${id}`)
    : form.refuse(started);
}

export default function PayForOrder({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const { id, paymentMethod, total, payBy, options, failure } = loaderData;
  const [form, fields] = useCheckedForm({
    id: "pay",
    schema: methodSchema,
    lastResult: actionData,
    defaultValue: { paymentMethod },
  });
  return (
    <div className="container page narrow stack">
      <PrivateHeading title={t("paying.title", { id })} />
      {failure && !actionData && <Notice tone="problem">{t(`paying.failures.${failure}`)}</Notice>}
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
