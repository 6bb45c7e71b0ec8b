import type { ReactNode } from "react";
import type { Totals } from "~/domain/cart/totals";
import { formatMoney } from "~/domain/shared/format";
import { useTranslation } from "~/i18n/use-translation";
import { Ltr } from "../ui/text";
import "./goods.css";

interface TotalsTableProps {
  totals: Totals;
  couponCode?: string | null;
  /** True until the city is known, while delivery may still be charged. */
  isFeeUnknown?: boolean;
  isPickup?: boolean;
}

export function TotalsTable({ totals, couponCode, isFeeUnknown, isPickup }: TotalsTableProps): ReactNode {
  const { t } = useTranslation();
  const money = (amount: number): string => formatMoney(t, amount, true);
  const fee = totals.deliveryFee > 0 ? money(totals.deliveryFee) : t("totals.free");
  return (
    <div>
      <dl className="totals">
        <Row label={t("totals.subtotal")}>{money(totals.subtotal)}</Row>
        {totals.discount > 0 && (
          <Row
            className="totals-saving"
            label={
              <>
                {t("totals.discount")} <Ltr>{couponCode}</Ltr>
              </>
            }
          >
            −{money(totals.discount)}
          </Row>
        )}
        {(!isPickup || totals.deliveryFee > 0) && (
          <Row label={t(isPickup ? "totals.slotCharge" : "totals.delivery")}>
            {isFeeUnknown ? t("totals.atCheckout") : fee}
          </Row>
        )}
        <Row className="totals-total" label={t(isFeeUnknown ? "totals.beforeDelivery" : "totals.total")}>
          {money(totals.total)}
        </Row>
      </dl>
      {totals.vatPercent > 0 && (
        <p className="muted">{t("totals.vat", { vat: money(totals.vat), percent: totals.vatPercent })}</p>
      )}
    </div>
  );
}

function Row({ label, className, children }: { label: ReactNode; className?: string; children: ReactNode }): ReactNode {
  return (
    <div className={className}>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}
