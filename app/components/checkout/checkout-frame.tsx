import { Check } from "lucide-react";
import type { ReactNode } from "react";
import type { Totals } from "~/domain/cart/totals";
import { CHECKOUT_STEPS, type CheckoutStep, STEP_PATHS } from "~/domain/checkout/choices";
import { useTranslation } from "~/i18n/use-translation";
import { type Goods, GoodsList } from "../cart/goods-list";
import { TotalsTable } from "../cart/totals-table";
import { SubmitButton } from "../forms/submit-button";
import { ActionBar } from "../layout/action-bar";
import { PageMeta } from "../layout/page-meta";
import { Link } from "../ui/navigation";
import "./checkout.css";

export interface CheckoutSummary {
  lines: Goods[];
  totals: Totals;
  couponCode?: string;
  isFeeUnknown: boolean;
  isPickup: boolean;
}

interface CheckoutFrameProps {
  /** Absent on the one page, and on a page that it leads to. */
  step?: CheckoutStep;
  /** In place of the link to the cart. */
  cartButton?: ReactNode;
  summary: CheckoutSummary;
  children: ReactNode;
}

/** The steps and the summary, around one step's form. */
export function CheckoutFrame({ step, summary, cartButton, children }: CheckoutFrameProps): ReactNode {
  const { t } = useTranslation();
  const current = step ? CHECKOUT_STEPS.indexOf(step) : 0;
  return (
    <div className="container page checkout columns">
      <PageMeta
        title={step ? t("checkout.title", { step: t(`checkout.steps.${step}`) }) : t("checkout.heading")}
        unlisted
      />
      <div className="stack">
        {step && (
          <nav aria-label={t("checkout.progress")}>
            <ol className="steps">
              {CHECKOUT_STEPS.map((name, index) => (
                <li key={name} aria-current={index === current ? "step" : undefined}>
                  {index < current ? (
                    <Link to={STEP_PATHS[name]}>
                      <Check size={14} />
                      {t(`checkout.steps.${name}`)}
                    </Link>
                  ) : (
                    <span>{t(`checkout.steps.${name}`)}</span>
                  )}
                </li>
              ))}
            </ol>
          </nav>
        )}
        {children}
      </div>
      <section className="card stack" aria-labelledby="summary-title">
        <div className="spread">
          <h2 id="summary-title">{t("totals.summary")}</h2>
          {cartButton ?? (
            <Link className="text-button" to="/cart">
              {t("checkout.editCart")}
            </Link>
          )}
        </div>
        <GoodsList lines={summary.lines} />
        <TotalsTable {...summary} />
      </section>
    </div>
  );
}

export function ContinueBar({ summary, label }: { summary: CheckoutSummary; label?: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <ActionBar amount={summary.totals.total}>
      <SubmitButton>{label ?? t("checkout.continue")}</SubmitButton>
    </ActionBar>
  );
}
