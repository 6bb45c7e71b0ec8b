import { type SubmissionResult, useForm } from "@conform-to/react";
import type { ReactNode } from "react";
import { isGatewayMethod } from "~/domain/shared/payment-methods";
import { useTranslation } from "~/i18n/use-translation";
import { CheckedForm } from "../forms/checked-form";
import { type Facts, OrderFacts } from "../orders/order-facts";
import { HiddenFields } from "../ui/navigation";
import { Notice } from "../ui/notice";
import { type CheckoutSummary, ContinueBar } from "./checkout-frame";
import { Rights } from "./terms";

export interface Review {
  checkoutKey: string;
  /** Stands for the goods, the place and the time that the page shows. */
  reviewed: string;
  facts: Facts;
  /** Why the cart's coupon gives no discount. */
  couponProblem?: string;
  summary: CheckoutSummary;
}

export function ReviewForm({ lastResult, ...review }: Review & { lastResult?: SubmissionResult }): ReactNode {
  const { t } = useTranslation();
  const { checkoutKey, reviewed, facts, couponProblem, summary } = review;
  const [form] = useForm({ id: "review", lastResult });
  return (
    <>
      <h1>{t("review.title")}</h1>
      {/* Back from a gateway must reach this page, which leads on to the order. */}
      <CheckedForm form={form} className="stack" replace={!isGatewayMethod(facts.paymentMethod)}>
        <HiddenFields values={{ key: checkoutKey, reviewed, expectedTotal: summary.totals.total }} />
        {couponProblem && <Notice tone="waiting">{t("review.withoutCoupon", { reason: couponProblem })}</Notice>}
        <OrderFacts facts={facts} isEditable />
        <Rights />
        <ContinueBar summary={summary} label={t(summary.totals.total > 0 ? "review.confirm" : "review.confirmFree")} />
      </CheckedForm>
    </>
  );
}
