import { QrCode } from "lucide-react";
import type { ReactNode } from "react";
import { UserText } from "~/components/ui/text";
import { lineTotal } from "~/domain/cart/totals";
import type { OrderLine } from "~/domain/orders/order";
import { formatMoney } from "~/domain/shared/format";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import { Link } from "../ui/navigation";
import { Picture } from "../ui/picture";
import { Money } from "../ui/text";
import { LineExtras } from "./line-extras";
import "./goods.css";

export type Goods = Localized<OrderLine>;

/** The lines of a checkout or an order. `cardsAt` is the path under which an order's printed cards are. */
export function GoodsList({ lines, cardsAt }: { lines: Goods[]; cardsAt?: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <ul className="goods">
      {lines.map((line) => (
        <GoodsLine key={line.id} line={line}>
          {cardsAt && line.giftToken && (
            <Link className="text-button line-link" to={`${cardsAt}/${line.id}`}>
              <QrCode size={18} />
              {t("cart.viewCard")}
            </Link>
          )}
        </GoodsLine>
      ))}
    </ul>
  );
}

/** `children` are the line's links and controls. */
export function GoodsLine({ line, children }: { line: Goods; children?: ReactNode }): ReactNode {
  const { t } = useTranslation();
  return (
    <li className="goods-line">
      <Picture picture={line.picture} width={96} />
      <div>
        <div className="goods-heading">
          {line.productId === null ? (
            <UserText>{line.name}</UserText>
          ) : (
            <Link to={`/products/${line.productId}`}>{line.name}</Link>
          )}
          <strong>
            <Money amount={lineTotal(line)} />
          </strong>
        </div>
        <p className="muted">{t("totals.each", { quantity: line.quantity, price: formatMoney(t, line.price) })}</p>
      </div>
      <LineExtras line={line} />
      {children}
    </li>
  );
}
