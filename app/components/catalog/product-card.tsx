import type { ReactNode } from "react";
import { PriceTag } from "~/components/ui/price-tag";
import { RatingTag } from "~/components/ui/rating";
import type { ProductSummary, Promised } from "~/domain/catalog/product";
import { productPath } from "~/domain/catalog/product-path";
import { formatHours, formatNearDay } from "~/domain/shared/format";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import { useShell } from "../layout/shell-data";
import { Link } from "../ui/navigation";
import { Picture } from "../ui/picture";
import { FavoriteButton } from "./favorite-button";

export type CardProduct = Localized<Promised<ProductSummary>>;

interface ProductGridProps {
  products: CardProduct[];
  /** Tells this grid's cards from those of another on the same page. */
  id: string;
  /** A rail scrolls sideways on a phone, and has five columns on a wide screen. */
  layout?: "grid" | "rail";
  /** How many pictures are on screen when the page opens. */
  eager?: number;
}

export function ProductGrid({ products, id, layout = "grid", eager = 0 }: ProductGridProps): ReactNode {
  return (
    <ul className={`product-${layout}`}>
      {products.map((product, index) => (
        <ProductCard key={product.id} product={product} id={`${id}-${product.id}`} priority={index < eager} />
      ))}
    </ul>
  );
}

function ProductCard({ product, id, priority }: { product: CardProduct; id: string; priority: boolean }): ReactNode {
  const { t } = useTranslation();
  const { today } = useShell();
  const { earliest } = product;
  const flags = {
    soldOut: !product.inStock,
    sale: product.isOnSale,
    bestSeller: product.bestSeller,
    new: product.isNew,
  };
  const flag = (["soldOut", "sale", "bestSeller", "new"] as const).find((name) => flags[name]);
  return (
    <li id={id} className="product-card">
      <Link to={productPath(product)}>
        <Picture picture={product.picture} look={product.look} width={280} phoneWidth={160} priority={priority} />
        <span className="product-name">{product.name}</span>
      </Link>
      <PriceTag {...product} />
      {product.rating && (
        <p>
          <RatingTag rating={product.rating} />
        </p>
      )}
      {earliest && (
        <p className="promise">
          <span className="visually-hidden">{t("product.earliest")} </span>
          {t("time.dayAndTime", { day: formatNearDay(t, earliest.day, today), time: formatHours(t, earliest) })}
        </p>
      )}
      {flag && <span className={`product-flag ${flag}`}>{t(`product.${flag}`)}</span>}
      <FavoriteButton product={product} anchor={id} />
    </li>
  );
}
