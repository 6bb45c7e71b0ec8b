import { type SubmissionResult, useForm } from "@conform-to/react";
import { Flower2 } from "lucide-react";
import type { ReactNode } from "react";
import type * as z from "zod/mini";
import { CheckedForm } from "~/components/forms/checked-form";
import { RadioCards } from "~/components/forms/choice-fields";
import { Disclosure } from "~/components/forms/disclosure";
import type { FieldState } from "~/components/forms/field";
import { parseFields } from "~/components/forms/parse-fields";
import { EmailField } from "~/components/forms/text-fields";
import { useDraft } from "~/components/forms/use-draft";
import { HiddenFields } from "~/components/ui/navigation";
import { Notice } from "~/components/ui/notice";
import { messageField } from "~/domain/cart/schemas";
import type { CheckoutValues } from "~/domain/checkout/checkout-form";
import { checkoutSchema, STEERING_FIELDS, unfinishedSchema } from "~/domain/checkout/checkout-form";
import type { FormValues } from "~/domain/shared/fields";
import type { Halalas } from "~/domain/shared/money";
import { useTranslation } from "~/i18n/use-translation";
import { CardSection } from "./card-section";
import type { CheckoutSummary } from "./checkout-frame";
import { CheckoutFrame, ContinueBar } from "./checkout-frame";
import type { FieldOf } from "./choice-button";
import { CHECKOUT_FORM, ChoiceButton } from "./choice-button";
import { CompanyDisclosure, companyLabel } from "./company-fields";
import type { ShownMethod } from "./payment-options";
import { paymentCard } from "./payment-options";
import { Rights, SubstitutionField } from "./terms";
import type { PageOffer } from "./when-section";
import { WhenSection } from "./when-section";
import type { Where } from "./where-section";
import { WhereSection } from "./where-section";

export interface CheckoutPageData {
  values: CheckoutValues;
  /** What the last button commits to: the goods, the place, the hours and the total that are shown. */
  binding: { key: string; reviewed: string; expectedTotal: Halalas };
  where: Where;
  /** Absent until there is a place to deliver to. */
  offer?: PageOffer;
  lostSlot?: string;
  readyMessages: string[];
  methods: ShownMethod[];
  /** Instalments are on offer, and the account has no email for them. */
  asksForEmail: boolean;
  takesCompanies: boolean;
  /** Why the cart's coupon gives no discount. */
  couponProblem?: string;
  /** After Buy now, with other things in the cart. */
  holdsOtherThings: boolean;
  summary: CheckoutSummary;
}

export function CheckoutPage({ lastResult, ...page }: CheckoutPageData & { lastResult?: SubmissionResult }): ReactNode {
  const { t } = useTranslation();
  const { values, binding, where, offer, summary, couponProblem } = page;
  const { lines, totals } = summary;
  const lineIds = lines.map(({ id }) => id);
  const [form, fields] = useForm<Record<string, unknown>, unknown>({
    id: CHECKOUT_FORM,
    lastResult,
    shouldRevalidate: "onInput",
    onValidate: ({ formData }) =>
      parseFields<z.ZodMiniType<unknown, Record<string, unknown>>>(
        formData,
        formData.has("choose") || formData.has("pressedEnter") || formData.get("date") || !offer
          ? unfinishedSchema(lineIds)
          : checkoutSchema(lineIds),
        t,
      ),
  });
  const typed = { ...useDraft(CHECKOUT_FORM), ...lastResult?.initialValue };
  const stored: FormValues = {
    ...values,
    ...Object.fromEntries(lines.map(({ id, personalization }) => [messageField(id), personalization.message])),
  };
  const fieldOf: FieldOf = (name) => {
    const { id, errorId, descriptionId, errors } = fields[name] as FieldState;
    return { id, name, errorId, descriptionId, errors, initialValue: typed[name] ?? stored[name] };
  };

  const cartButton = (
    <ChoiceButton className="text-button" choice="cart">
      {t("checkout.cartOrCoupon")}
    </ChoiceButton>
  );
  return (
    <CheckoutFrame summary={summary} cartButton={cartButton}>
      <h1>{t("checkout.heading")}</h1>
      {page.holdsOtherThings && (
        <Notice tone="waiting">
          {t("checkout.holdsOtherThings", {
            names: lines.map(({ name }) => name).join(t("personalize.listSeparator")),
          })}
        </Notice>
      )}

      <CheckedForm form={form} className="stack" labelOf={(name) => companyLabel(t, name)} preventScrollReset>
        <HiddenFields
          values={{
            ...Object.fromEntries(STEERING_FIELDS.map((name) => [name, values[name]])),
            ...binding,
            shownMethod: values.paymentMethod,
          }}
        />
        <WhereSection {...where} values={values} fieldOf={fieldOf} />
        {offer && (
          <WhenSection
            offer={offer}
            isPickup={summary.isPickup}
            lostSlot={lastResult ? undefined : page.lostSlot}
            fieldOf={fieldOf}
          />
        )}
        <CardSection lines={lines} readyMessages={page.readyMessages} fieldOf={fieldOf} />
        <PaymentSection {...page} fieldOf={fieldOf} />
        {couponProblem && <Notice tone="waiting">{t("review.withoutCoupon", { reason: couponProblem })}</Notice>}
        <Rights />
        <ContinueBar summary={summary} label={t(totals.total > 0 ? "review.confirm" : "review.confirmFree")} />
      </CheckedForm>
    </CheckoutFrame>
  );
}

function PaymentSection({
  methods,
  asksForEmail,
  takesCompanies,
  summary,
  values,
  fieldOf,
}: CheckoutPageData & { fieldOf: FieldOf }): ReactNode {
  const { t } = useTranslation();
  const substitution = fieldOf("substitution");
  return (
    <section id="payment" className="form">
      {summary.totals.total > 0 ? (
        <RadioCards
          key={methods.map(({ problem }) => problem).join()}
          field={{ ...fieldOf("paymentMethod"), initialValue: values.paymentMethod }}
          label={t("payment.question")}
          heading="h2"
          options={methods.map((method) => paymentCard(t, method))}
        />
      ) : (
        <h2 className="nothing-to-pay">{t("payment.methods.none")}</h2>
      )}
      {asksForEmail && (
        <EmailField
          field={fieldOf("email")}
          label={t("fields.email")}
          hint={t("payment.emailHint")}
          aria-required={false}
        />
      )}
      <Disclosure
        icon={Flower2}
        title={t("substitution.question")}
        hint={t("substitution.usually")}
        fields={substitution.initialValue === "allow" ? [] : [substitution]}
      >
        <SubstitutionField field={substitution} />
      </Disclosure>
      {takesCompanies && <CompanyDisclosure fieldOf={fieldOf} />}
    </section>
  );
}
