import type { ReactNode } from "react";
import { Picture } from "~/components/ui/picture";
import { Stars } from "~/components/ui/rating";
import { UserText } from "~/components/ui/text";
import { picturePath } from "~/domain/media/pictures";
import { formatDate } from "~/domain/shared/format";
import { dayOf } from "~/domain/shared/time";
import type { Review } from "~/domain/workflows/reviews/review";
import { useTranslation } from "~/i18n/use-translation";

export function ReviewCard({ review, children }: { review: Review; children?: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const { stars, author, text, picture, answer, writtenAt, isSample } = review;
  return (
    <article className="card stack tight">
      <p className="row">
        <Stars count={stars} />
        <UserText>{author ?? t("reviews.buyer")}</UserText>
        <span className="tag">{t(isSample ? "reviews.sample" : "reviews.verified")}</span>
        <span className="muted">{formatDate(t, dayOf(new Date(writtenAt)))}</span>
      </p>
      {text && (
        <p>
          <UserText>{text}</UserText>
        </p>
      )}
      {picture && (
        <a className="review-photo" href={picturePath({ key: picture, size: 1080, format: "jpg" })}>
          <Picture picture={picture} alt={t("reviews.photo")} width={160} />
        </a>
      )}
      {answer && (
        <div className="review-answer">
          <p className="muted">{t("reviews.answer")}</p>
          <UserText>{answer}</UserText>
        </div>
      )}
      {children}
    </article>
  );
}
