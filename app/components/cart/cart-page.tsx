import { ShoppingBag, Truck } from "lucide-react";
import type { ReactNode } from "react";
import { useFetchers } from "react-router";
import type { CartLine as Line } from "~/domain/cart/cart";
import { computeTotals, type PricingRules, shortOfFreeDelivery } from "~/domain/cart/totals";
import type { Reduction } from "~/domain/coupons/coupon";
import { LIMITS } from "~/domain/limits";
import type { Refusal } from "~/domain/result";
import type { Localized } from "~/domain/text/locale";
import { formatMoney } from "~/i18n/format";
import { useTranslation } from "~/i18n/use-translation";
import { SignInLink } from "../auth/auth-dialog-provider";
import { PrivateHeading } from "../layout/private-heading";
import { useShell } from "../layout/shell-data";
import { ActionBar } from "../ui/action-bar";
import { EmptyState } from "../ui/empty-state";
import { Form, Link } from "../ui/navigation";
import { CartLine } from "./cart-line";
import { CheckoutLink } from "./checkout-link";
import { AppliedCoupon, CouponForm } from "./coupon-form";
import { TotalsTable } from "./totals-table";
import "./cart.css";

export type CartData = Localized<{
  lines: Line[];
  coupon?: Reduction & { code: string; refusal?: Refusal };
  rules: PricingRules;
}>;

export function CartPage({ lines: saved, coupon, rules }: CartData): ReactNode {
  const { t } = useTranslation();
  const lines = usePendingQuantities(saved);
  if (lines.length === 0) return <EmptyCart />;

  const totals = computeTotals(lines, coupon?.refusal ? undefined : coupon, 0, rules);
  const shortfall = shortOfFreeDelivery(totals.total, rules);
  return (
    <div className="container page stack">
      <PrivateHeading title={t("cart.title")}>
        <Form replace>
          <button type="submit" className="text-button" name="intent" value="clear">
            {t("cart.clear")}
          </button>
        </Form>
      </PrivateHeading>
      <div className="columns">
        <div className="stack tight">
          <ul className="card goods cart-lines">
            {lines.map((line) => (
              <CartLine key={line.id} line={line} />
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
          <TotalsTable totals={totals} couponCode={coupon?.code} isFeeUnknown={shortfall > 0} />
          {lines.some((line) => line.refusal) ? (
            <p className="muted">{t("cart.mendFirst")}</p>
          ) : (
            <ActionBar amount={totals.total}>
              <CheckoutLink />
            </ActionBar>
          )}
        </section>
      </div>
    </div>
  );
}

/** Shows a new quantity at once, before the server has answered. */
function usePendingQuantities(lines: Localized<Line>[]): Localized<Line>[] {
  const posts = useFetchers().flatMap(({ formData }) => formData ?? []);
  return lines.map((line) => {
    const quantity = Number(posts.find((post) => post.get("lineId") === String(line.id))?.get("quantity"));
    return Number.isInteger(quantity) && quantity > 0 && quantity <= LIMITS.quantity ? { ...line, quantity } : line;
  });
}

function EmptyCart(): ReactNode {
  const { t } = useTranslation();
  const { customer } = useShell();
  return (
    <div className="container page">
      <PrivateHeading title={t("cart.title")} />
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
