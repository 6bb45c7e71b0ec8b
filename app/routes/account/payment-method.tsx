import type { ReactNode } from "react";
import { readBody } from "~/.server/web/body";
import { parseEdit, withShown } from "~/.server/web/edits";
import type { FormReply } from "~/.server/web/forms";
import { translator } from "~/.server/web/i18n";
import { found, stayOn } from "~/.server/web/respond";
import { currentCustomer, currentSession } from "~/.server/web/session";
import { paymentCard } from "~/components/checkout/payment-options";
import { CheckedForm } from "~/components/forms/checked-form";
import { RadioCards } from "~/components/forms/choice-fields";
import { SubmitButton } from "~/components/forms/submit-button";
import { useCheckedForm } from "~/components/forms/use-checked-form";
import type { PageHandle } from "~/components/layout/page-handle";
import { PrivateHeading } from "~/components/layout/private-heading";
import { useSaveKey } from "~/components/layout/shell-data";
import type { Customer } from "~/domain/customers/customer";
import { preferPaymentMethod } from "~/domain/customers/profile.server";
import { customerOfToken } from "~/domain/customers/tokens.server";
import { offeredMethods } from "~/domain/orders/payments/options.server";
import { methodSchema } from "~/domain/orders/payments/schemas";
import { getSettings } from "~/domain/settings/settings.server";
import type { FormValues } from "~/domain/shared/fields";
import type { PaymentMethod } from "~/domain/shared/payment-methods";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/payment-method";

export const handle: PageHandle = { i18n: ["checkout"] };

const valuesOf = ({ preferredPayment }: Customer): FormValues => ({ paymentMethod: preferredPayment ?? undefined });

export async function loader(args: Route.LoaderArgs): Promise<{ values: FormValues; offered: PaymentMethod[] }> {
  return { values: withShown(valuesOf(currentCustomer(args))), offered: offeredMethods(await getSettings()) };
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const customer = currentCustomer(args);
  const form = await parseEdit(args, (await readBody(args)).fields, methodSchema, {
    record: `customer ${customer.id}`,
    load: async () => valuesOf(found(await customerOfToken(currentSession(args).token))),
    describe: (_name, method) => translator(args)(`payment.methods.${method as PaymentMethod}`),
  });
  if (!form.ok) return form.reply;
  await preferPaymentMethod(customer.id, form.value.paymentMethod);
  return stayOn(args, "/profile/payment-method", { toast: "payment.preferenceSaved" });
}

export default function PreferredPayment({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const [form, fields] = useCheckedForm({
    // A new id starts the form afresh after a save.
    id: `payment${useSaveKey() ?? ""}`,
    schema: methodSchema,
    lastResult: actionData,
    defaultValue: loaderData.values,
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
