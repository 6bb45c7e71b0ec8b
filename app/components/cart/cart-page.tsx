import type { SubmissionResult } from "@conform-to/react";
import { ShoppingBag, Truck } from "lucide-react";
import type { ReactNode } from "react";
import { useActionData, useFetchers } from "react-router";
import { TapShield } from "~/components/forms/tap-shield";
import { Instalments } from "~/components/layout/instalments";
import { computeTotals, type PricingRules, shortOfFreeDelivery } from "~/domain/cart/totals";
import type { Reduction } from "~/domain/coupons/coupon";
import { formatMoney } from "~/domain/shared/format";
import { LIMITS } from "~/domain/shared/limits";
import { useTranslation } from "~/i18n/use-translation";
import { SignInLink } from "../auth/auth-dialog-provider";
import { ActionBar } from "../layout/action-bar";
import { PrivateHeading } from "../layout/private-heading";
import { useShell } from "../layout/shell-data";
import { EmptyState } from "../ui/empty-state";
import { Form, HiddenFields, Link } from "../ui/navigation";
import { Notice } from "../ui/notice";
import type { ShownLine } from "./cart-line";
import { CartLine } from "./cart-line";
import { CheckoutButton } from "./checkout-button";
import { ClearCart } from "./clear-cart";
import { AppliedCoupon, CouponForm } from "./coupon-form";
import { TotalsTable } from "./totals-table";
import { CART_FORM } from "./use-cart-form";
import "./cart.css";

export interface CartData {
  lines: ShownLine[];
  /** `problem` says why it gives no discount. */
  coupon?: Reduction & { code: string; problem?: string };
  rules: PricingRules;
  isClearing: boolean;
  /** Why Place order has just led back here. */
  notOrdered?: string;
}

export function CartPage({ lines: saved, coupon, rules, isClearing, notOrdered }: CartData): ReactNode {
  const { t } = useTranslation();
  const lines = usePendingQuantities(saved);
  const problem = useActionData<SubmissionResult>()?.error?.[""]?.[0] ?? notOrdered;
  if (lines.length === 0) return <EmptyCart problem={problem} />;
  if (isClearing) return <ClearCart lines={lines} />;

  const totals = computeTotals(lines, coupon?.problem ? undefined : coupon, 0, rules);
  const shortfall = shortOfFreeDelivery(totals.total, rules);
  const couponCostsDelivery = shortfall > 0 && shortOfFreeDelivery(totals.subtotal, rules) === 0;
  return (
    <div className="container page stack">
      <PrivateHeading title={t("cart.title")}>
        <Link className="text-button" to="/cart?confirm=clear">
          {t("cart.clear")}
        </Link>
      </PrivateHeading>
      {problem && <Notice tone="problem">{problem}</Notice>}
      <TapShield buttons={lines.length} />
      <Form id={CART_FORM} hidden>
        <HiddenFields values={{ formId: CART_FORM }} />
      </Form>
      <div className="columns">
        <div className="stack tight">
          <ul className="card goods cart-lines">
            {lines.map((line, index) => (
              <CartLine key={line.id} line={line} saved={saved[index]?.quantity} />
            ))}
          </ul>
          <Link className="text-button" to="/products">
            {t("cart.continueShopping")}
          </Link>
        </div>
        <section className="card stack" aria-label={t("totals.summary")}>
          <p className="notice">
            <Truck size={20} className="mirrored" />
            {shortfall > 0 ? t("cart.shortOfFree", { amount: formatMoney(t, shortfall) }) : t("cart.deliveryIsFree")}
          </p>
          {coupon ? <AppliedCoupon {...coupon} /> : <CouponForm />}
          {couponCostsDelivery && (
            <Notice tone="waiting">
              {t("cart.couponCostsDelivery", { amount: formatMoney(t, rules.freeDeliveryFrom) })}
            </Notice>
          )}
          <TotalsTable totals={totals} couponCode={coupon?.code} isFeeUnknown={shortfall > 0} />
          <Instalments amount={totals.total} />
          {lines.some((line) => line.problem) ? (
            <p className="muted">{t("cart.mendFirst")}</p>
          ) : (
            <ActionBar amount={totals.total}>
              <CheckoutButton />
            </ActionBar>
          )}
        </section>
      </div>
    </div>
  );
}

/** Shows a new quantity at once, before the server has answered. */
function usePendingQuantities(lines: ShownLine[]): ShownLine[] {
  const posts = useFetchers().flatMap(({ formData }) => formData ?? []);
  return lines.map((line) => {
    const quantity = Number(posts.find((post) => post.get("lineId") === String(line.id))?.get("quantity"));
    return Number.isInteger(quantity) && quantity > 0 && quantity <= LIMITS.quantity ? { ...line, quantity } : line;
  });
}

function EmptyCart({ problem }: { problem?: string }): ReactNode {
  const { t } = useTranslation();
  const { customer } = useShell();
  return (
    <div className="container page">
      <PrivateHeading title={t("cart.title")} />
      {problem && <Notice tone="problem">{problem}</Notice>}
      <EmptyState
        icon={ShoppingBag}
        title={t("cart.emptyTitle")}
        text={t(customer ? "cart.emptyText" : "cart.visitorText")}
        action={{ to: "/products", label: t("listing.browse") }}
      >
        {!customer && <SignInLink className="button">{t("auth.login")}</SignInLink>}
      </EmptyState>
    </div>
  );
}
