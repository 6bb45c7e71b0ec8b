import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { lineTotal } from "~/domain/cart/totals";
import type { OrderLine } from "~/domain/orders/order";
import type { Localized } from "~/domain/text/locale";
import { formatMoney } from "~/i18n/format";
import { Link } from "../ui/navigation";
import { Picture } from "../ui/picture";
import { Money } from "../ui/text";
import "./goods.css";

export type Goods = Localized<OrderLine>;

/** The lines of a checkout or an order. */
export function GoodsList({ lines }: { lines: Goods[] }): ReactNode {
  return (
    <ul className="goods">
      {lines.map((line) => (
        <GoodsLine key={line.id} line={line} />
      ))}
    </ul>
  );
}

/** `children` are the cart's controls for the line. */
export function GoodsLine({ line, children }: { line: Goods; children?: ReactNode }): ReactNode {
  const { t } = useTranslation();
  return (
    <li className="goods-line">
      <Picture picture={line.picture} width={96} />
      <div>
        <div className="goods-heading">
          <Link to={`/products/${line.productId}`}>{line.name}</Link>
          <strong>
            <Money amount={lineTotal(line)} />
          </strong>
        </div>
        <p className="muted">{t("totals.each", { quantity: line.quantity, price: formatMoney(t, line.price) })}</p>
      </div>
      {children}
    </li>
  );
}
