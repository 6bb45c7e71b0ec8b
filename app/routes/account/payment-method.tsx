import type { ReactNode } from "react";
import { type FormReply, readForm } from "~/.server/http/forms";
import { stayOn } from "~/.server/http/respond";
import { requireCustomer } from "~/.server/http/session";
import { paymentCard } from "~/components/checkout/payment-options";
import { CheckedForm } from "~/components/forms/checked-form";
import { RadioCards } from "~/components/forms/choice-fields";
import { SubmitButton } from "~/components/forms/submit-button";
import { useCheckedForm } from "~/components/forms/use-checked-form";
import { PrivateHeading } from "~/components/layout/private-heading";
import { preferPaymentMethod } from "~/domain/customers/profile.server";
import type { PaymentMethod } from "~/domain/payments/methods";
import { offeredMethods } from "~/domain/payments/options.server";
import { methodSchema } from "~/domain/payments/schemas";
import { getSettings } from "~/domain/settings/settings.server";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/payment-method";

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ preferred: PaymentMethod | null; offered: PaymentMethod[] }> {
  return { preferred: requireCustomer(args).preferredPayment, offered: offeredMethods(await getSettings()) };
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const customer = requireCustomer(args);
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
