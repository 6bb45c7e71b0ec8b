import type { ReactNode } from "react";
import { localized } from "~/.server/web/i18n";
import { countParam, found } from "~/.server/web/respond";
import type { PageHandle } from "~/components/layout/page-handle";
import { PageMeta } from "~/components/layout/page-meta";
import { ReviewCard } from "~/components/reviews/review-card";
import { Link } from "~/components/ui/navigation";
import { Pagination } from "~/components/ui/pagination";
import { RatingTag } from "~/components/ui/rating";
import type { Product } from "~/domain/catalog/product";
import { productIdIn, productPath } from "~/domain/catalog/product-path";
import { findProduct } from "~/domain/catalog/products.server";
import { listReviews } from "~/domain/workflows/reviews/reviews.server";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/product-reviews";

export const handle: PageHandle = { i18n: ["gifts"], cache: { params: ["page"] } };

interface ReviewsData {
  product: Localized<Pick<Product, "id" | "name" | "rating">>;
  reviews: Awaited<ReturnType<typeof listReviews>>;
}

export async function loader(args: Route.LoaderArgs): Promise<ReviewsData> {
  const { id, name, rating } = found(await findProduct(found(productIdIn(args.params.productId))), "productNotFound");
  return {
    product: localized(args, { id, name, rating }),
    reviews: await listReviews(id, countParam(args, "page") ?? 1),
  };
}

export default function ProductReviews({ loaderData: { product, reviews } }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const title = t("reviews.of", { name: product.name });
  return (
    <div className="container page narrow stack">
      <PageMeta title={title} canonical={`/products/${product.id}/reviews`} />
      <h1>{title}</h1>
      <p className="spread">
        {product.rating ? <RatingTag rating={product.rating} /> : t("reviews.none")}
        <Link className="text-button" to={productPath(product)}>
          {t("reviews.back")}
        </Link>
      </p>
      {reviews.rows.map((review) => (
        <ReviewCard key={review.id} review={review} />
      ))}
      <Pagination {...reviews} />
    </div>
  );
}
