import type { ReactNode } from "react";
import { ReviewCard } from "~/components/reviews/review-card";
import { Link } from "~/components/ui/navigation";
import { Notice } from "~/components/ui/notice";
import type { StaffReview } from "~/domain/workflows/reviews/review";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";

export function StaffReviewCard({ review, hasLink }: { review: Localized<StaffReview>; hasLink?: boolean }): ReactNode {
  const { t } = useTranslation();
  const { id, product, orderId, hiddenReason } = review;
  return (
    <ReviewCard review={review}>
      {hiddenReason && <Notice tone="waiting">{t("admin.reviews.hidden", { reason: hiddenReason })}</Notice>}
      <div className="spread">
        <p className="row">
          <strong>{product}</strong>
          {orderId && (
            <Link className="text-button" to={`/admin/orders/${orderId}`}>
              {t("order.title", { id: orderId })}
            </Link>
          )}
        </p>
        {hasLink && (
          <Link className="button secondary" to={`/admin/reviews/${id}`}>
            {t("admin.reviews.open")}
          </Link>
        )}
      </div>
    </ReviewCard>
  );
}
