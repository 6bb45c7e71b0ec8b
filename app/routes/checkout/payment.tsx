import type { ReactNode } from "react";
import { describeSetback, type FormReply, readForm } from "~/.server/web/forms";
import { queryOf, redirectTo } from "~/.server/web/respond";
import { shownMethods } from "~/.server/web/screens/payment-methods";
import { currentCustomer } from "~/.server/web/session";
import { CheckoutFrame, type CheckoutSummary, ContinueBar } from "~/components/checkout/checkout-frame";
import { CompanyDisclosure, companyLabel } from "~/components/checkout/company-fields";
import type { ShownMethod } from "~/components/checkout/payment-options";
import { paymentCard } from "~/components/checkout/payment-options";
import { SubstitutionField } from "~/components/checkout/terms";
import { CheckedForm } from "~/components/forms/checked-form";
import { RadioCards } from "~/components/forms/choice-fields";
import { useCheckedForm } from "~/components/forms/use-checked-form";
import type { PageHandle } from "~/components/layout/page-handle";
import { Notice } from "~/components/ui/notice";
import { STEP_PATHS } from "~/domain/checkout/choices";
import { chooseInDraft } from "~/domain/checkout/draft.server";
import { paymentStepSchema } from "~/domain/checkout/payment-step";
import type { Substitution } from "~/domain/orders/order";
import { withEligibility } from "~/domain/orders/payments/options.server";
import type { PaymentMethod } from "~/domain/shared/payment-methods";
import { companyOf, companyValues } from "~/domain/zatca/schemas";
import { currentUnit } from "~/domain/zatca/units.server";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/payment";
import { openStep } from "./steps.server";

export const handle: PageHandle = { i18n: ["checkout", "payments"], typedForm: "payment" };

export { alwaysRevalidate as shouldRevalidate } from "~/components/forms/revalidation";

interface PaymentData {
  options: ShownMethod[];
  suggested?: PaymentMethod;
  substitution: Substitution;
  summary: CheckoutSummary;
  problem?: string;
  /** Absent in a shop that cannot issue a company a standard tax invoice. */
  company?: ReturnType<typeof companyValues>;
}

export async function loader(args: Route.LoaderArgs): Promise<PaymentData> {
  const { draft, checkout, summary } = await openStep(args, "payment");
  const customer = currentCustomer(args);
  const options = await withEligibility(checkout.paymentOptions, customer, checkout.totals.total);
  const usable = options.filter(({ refusal }) => !refusal).map(({ method }) => method);
  const wishes = [draft.choices.paymentMethod, customer.preferredPayment];
  const suggested = wishes.find((wish) => usable.some((method) => method === wish)) ?? usable[0];
  return {
    options: await shownMethods(args, options),
    company: (await currentUnit()) && companyValues(draft.choices.company),
    problem: queryOf(args).has("notOrdered") ? describeSetback(args, checkout.payment) : undefined,
    suggested,
    substitution: draft.choices.substitution ?? "allow",
    summary,
  };
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const { id } = currentCustomer(args);
  const form = await readForm(args, paymentStepSchema);
  if (!form.ok) return form.reply;
  const { paymentMethod, substitution } = form.value;
  const company = (await currentUnit()) && companyOf(form.value);
  const chosen = await chooseInDraft(id, { paymentMethod, substitution, company }, (checkout) => checkout.payment);
  return chosen.ok ? redirectTo(args, STEP_PATHS.review) : form.refuse(chosen);
}

export default function Payment({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const { options, suggested, substitution, summary, problem, company } = loaderData;
  const [form, fields] = useCheckedForm({
    id: "payment",
    schema: paymentStepSchema,
    lastResult: actionData,
    defaultValue: { paymentMethod: suggested, substitution, ...company },
  });
  return (
    <CheckoutFrame step="payment" summary={summary}>
      {problem && !actionData && <Notice tone="problem">{problem}</Notice>}
      <CheckedForm form={form} labelOf={(name) => companyLabel(t, name)}>
        {summary.totals.total > 0 ? (
          <RadioCards
            field={fields.paymentMethod}
            label={t("payment.question")}
            heading="h1"
            options={options.map((option) => paymentCard(t, option))}
          />
        ) : (
          <h1 className="nothing-to-pay">{t("payment.methods.none")}</h1>
        )}
        <SubstitutionField field={fields.substitution} heading="h2" />
        {company && <CompanyDisclosure fieldOf={(name) => fields[name]} />}
        <ContinueBar summary={summary} />
      </CheckedForm>
    </CheckoutFrame>
  );
}
