import type { ReactNode } from "react";
import { picturePath } from "~/domain/media/pictures";
import { plainRiyals } from "~/domain/shared/money";
import { useLocalePath } from "~/i18n/use-locale";
import { useShell } from "../layout/shell-data";
import type { ShownProduct } from "./product-details";

/** The product as schema.org describes it, for search engines. */
export function ProductData({ product }: { product: ShownProduct }): ReactNode {
  const { origin, shop } = useShell();
  const url = origin + useLocalePath()(`/products/${product.id}`);
  const data = {
    "@context": "https://schema.org",
    "@type": "Product",
    name: product.name,
    description: product.description,
    sku: product.sku,
    category: product.category.name,
    image: product.picture ? origin + picturePath({ key: product.picture, size: 1080, format: "jpg" }) : undefined,
    brand: { "@type": "Brand", name: shop.name },
    offers: {
      "@type": "Offer",
      url,
      priceCurrency: "SAR",
      price: plainRiyals(product.price),
      availability: `https://schema.org/${product.inStock ? "InStock" : "OutOfStock"}`,
    },
  };
  return <script type="application/ld+json">{JSON.stringify(data).replaceAll("<", "\\u003c")}</script>;
}
