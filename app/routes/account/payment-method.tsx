import type { ReactNode } from "react";
import { type FormReply, readForm } from "~/.server/web/forms";
import { stayOn } from "~/.server/web/respond";
import { currentCustomer } from "~/.server/web/session";
import { paymentCard } from "~/components/checkout/payment-options";
import { CheckedForm } from "~/components/forms/checked-form";
import { RadioCards } from "~/components/forms/choice-fields";
import { SubmitButton } from "~/components/forms/submit-button";
import { useCheckedForm } from "~/components/forms/use-checked-form";
import type { PageHandle } from "~/components/layout/page-handle";
import { PrivateHeading } from "~/components/layout/private-heading";
import { preferPaymentMethod } from "~/domain/customers/profile.server";
import { offeredMethods } from "~/domain/orders/payments/options.server";
import { methodSchema } from "~/domain/orders/payments/schemas";
import { getSettings } from "~/domain/settings/settings.server";
import type { PaymentMethod } from "~/domain/shared/payment-methods";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/payment-method";

export const handle: PageHandle = { i18n: ["checkout"] };

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ preferred: PaymentMethod | null; offered: PaymentMethod[] }> {
  return { preferred: currentCustomer(args).preferredPayment, offered: offeredMethods(await getSettings()) };
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const customer = currentCustomer(args);
  const form = await readForm(args, methodSchema);
  if (!form.ok) return form.reply;
  await preferPaymentMethod(customer.id, form.value.paymentMethod);
  return stayOn(args, "/profile/payment-method", { toast: "payment.preferenceSaved" });
}

export default function PreferredPayment({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const [form, fields] = useCheckedForm({
    id: "payment",
    schema: methodSchema,
    lastResult: actionData,
    defaultValue: { paymentMethod: loaderData.preferred },
  });
  return (
    <>
      <PrivateHeading title={t("account.tabs.payment-method")} />
      <CheckedForm form={form} className="card form narrow">
        <RadioCards
          field={fields.paymentMethod}
          label={t("payment.preferred")}
          hint={t("payment.preferredHint")}
          options={loaderData.offered.map((method) => paymentCard(t, { method }))}
        />
        <SubmitButton>{t("form.save")}</SubmitButton>
      </CheckedForm>
    </>
  );
}
