import { ChevronRight, Truck } from "lucide-react";
import type { ReactNode } from "react";
import { Instalments } from "~/components/layout/instalments";
import { PriceTag } from "~/components/ui/price-tag";
import { RatingTag } from "~/components/ui/rating";
import type { Product, Promised } from "~/domain/catalog/product";
import { fewLeftOf } from "~/domain/catalog/product";
import type { PictureKey } from "~/domain/media/pictures";
import { formatClock, formatDate, formatHours, formatNearDay } from "~/domain/shared/format";
import { addDays, MINUTES_PER_DAY } from "~/domain/shared/time";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import { useShell } from "../layout/shell-data";
import { VatIncluded } from "../layout/vat-included";
import { Link } from "../ui/navigation";
import { FavoriteButton } from "./favorite-button";
import { ProductPictures } from "./product-pictures";

export type ShownProduct = Localized<Promised<Product>> & { morePictures: PictureKey[] };

interface ProductDetailsProps {
  product: ShownProduct;
  /** The one that a link named, whose price is then the headline. */
  variantId?: string;
  children: ReactNode;
}

/** The picture and the facts, around the form that buys it. */
export function ProductDetails({ product, variantId, children }: ProductDetailsProps): ReactNode {
  const { t } = useTranslation();
  const { category, variants } = product;
  const only = variants.find(({ id }) => variants.length === 1 || String(id) === variantId);
  const price = only ? { ...only, hasPriceRange: false } : product;
  const [lastDay] = variants.flatMap(({ saleEnds }) => saleEnds ?? []).sort();
  const fewLeft = variants.length === 1 && fewLeftOf(variants[0]);
  return (
    <div className="product">
      <div className="product-picture">
        <ProductPictures name={product.name} first={product.picture} look={product.look} more={product.morePictures} />
        <FavoriteButton product={product} />
      </div>
      <div className="stack">
        <div className="stack tight">
          <nav className="breadcrumbs muted" aria-label={t("product.breadcrumbs")}>
            <Link to="/">{t("header.home")}</Link>
            <ChevronRight size={14} className="mirrored" />
            <Link to={`/categories/${category.id}`}>{category.name}</Link>
          </nav>
          <h1>{product.name}</h1>
          {product.rating && (
            <p>
              <a className="text-button" href="#reviews">
                <RatingTag rating={product.rating} />
              </a>
            </p>
          )}
          {only?.name && <p className="muted">{only.name}</p>}
          <p className="product-price">
            <PriceTag {...price} /> <VatIncluded />
          </p>
          {lastDay && <p className="product-count">{t("product.saleEnds", { day: formatDate(t, lastDay) })}</p>}
          <Instalments amount={price.price} isFrom={price.hasPriceRange} />
          <DeliveryPromise earliest={product.earliest} />
        </div>
        <p className="product-description">{product.description}</p>
        {fewLeft && <p className="product-count">{t("product.fewLeft", { count: fewLeft })}</p>}
        {children}
      </div>
    </div>
  );
}

function DeliveryPromise({ earliest }: Pick<ShownProduct, "earliest">): ReactNode {
  const { t } = useTranslation();
  const { today, city } = useShell();
  if (!earliest || !city) return null;
  const isDueToday = addDays(earliest.day, Math.floor(earliest.orderBy / MINUTES_PER_DAY)) === today;
  return (
    <p className="with-icon product-promise">
      <Truck size={20} className="mirrored" />
      <span>
        {t("product.arrives", {
          city: city.name,
          day: formatNearDay(t, earliest.day, today),
          hours: formatHours(t, earliest),
        })}
        {isDueToday && (
          <span className="muted">{t("product.orderBy", { time: formatClock(t, earliest.orderBy) })}</span>
        )}
      </span>
    </p>
  );
}
