import type { ReactNode } from "react";
import type { Price } from "~/domain/catalog/price";
import { formatMoney } from "~/domain/shared/format";
import { useTranslation } from "~/i18n/use-translation";

/** What a shopper pays, beside any regular price that a sale has struck through. */
export function PriceTag({ price, regularPrice, hasPriceRange }: Price & { hasPriceRange?: boolean }): ReactNode {
  const { t } = useTranslation();
  const amount = formatMoney(t, price);
  return (
    <>
      <strong className={regularPrice ? "sale-price" : undefined}>
        {hasPriceRange ? t("product.from", { amount }) : amount}
      </strong>
      {regularPrice && (
        <>
          {" "}
          <del className="muted">
            <span className="visually-hidden">{t("product.was")} </span>
            {formatMoney(t, regularPrice)}
          </del>
        </>
      )}
    </>
  );
}
