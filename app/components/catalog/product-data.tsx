import type { ReactNode } from "react";
import type { Rating } from "~/domain/catalog/product";
import { productPath } from "~/domain/catalog/product-path";
import { picturePath } from "~/domain/media/pictures";
import { plainRiyals } from "~/domain/shared/money";
import { useLocalePath } from "~/i18n/use-locale";
import { useShell } from "../layout/shell-data";
import type { ShownProduct } from "./product-details";

/** The product as schema.org describes it, for search engines. */
export function ProductData({ product, rating }: { product: ShownProduct; rating?: Rating }): ReactNode {
  const { origin, shop } = useShell();
  const url = origin + encodeURI(useLocalePath()(productPath(product)));
  const { variants } = product;
  const offers = variants.map(({ id, sku, name, price, regularPrice, saleEnds, stock }) => ({
    "@type": "Offer",
    ...(variants.length > 1 ? { sku, name, url: `${url}?variant=${id}` } : { url }),
    priceCurrency: "SAR",
    price: plainRiyals(price),
    priceValidUntil: saleEnds,
    priceSpecification: regularPrice && {
      "@type": "UnitPriceSpecification",
      priceType: "https://schema.org/StrikethroughPrice",
      price: plainRiyals(regularPrice),
      priceCurrency: "SAR",
    },
    availability: `https://schema.org/${stock === 0 ? "OutOfStock" : "InStock"}`,
  }));
  const data = {
    "@context": "https://schema.org",
    "@type": "Product",
    name: product.name,
    description: product.description,
    sku: variants[0].sku,
    category: product.category.name,
    image: product.picture ? origin + picturePath({ key: product.picture, size: 1080, format: "jpg" }) : undefined,
    brand: { "@type": "Brand", name: shop.name },
    aggregateRating: rating && {
      "@type": "AggregateRating",
      ratingValue: rating.average,
      reviewCount: rating.count,
      bestRating: 5,
      worstRating: 1,
    },
    offers: offers.length > 1 ? offers : offers[0],
  };
  return <script type="application/ld+json">{JSON.stringify(data).replaceAll("<", "\\u003c")}</script>;
}
