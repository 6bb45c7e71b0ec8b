import type { ReactNode } from "react";
import type { Rating } from "~/domain/catalog/product";
import { useTranslation } from "~/i18n/use-translation";

/** A star, the average and how many gave it. */
export function RatingTag({ rating: { average, count } }: { rating: Rating }): ReactNode {
  const { t } = useTranslation();
  return (
    <span className="muted">
      <span className="stars" role="img" aria-label={t("product.rated", { average })}>{`★ ${average.toFixed(1)}`}</span>
      {` (${count})`}
    </span>
  );
}

export function Stars({ count }: { count: number }): ReactNode {
  const { t } = useTranslation();
  return (
    <span className="stars" role="img" aria-label={t("product.rated", { average: count })}>
      {"★".repeat(count).padEnd(5, "☆")}
    </span>
  );
}
