import type { ReactNode } from "react";
import type { FormReply } from "~/.server/web/forms";
import { localized } from "~/.server/web/i18n";
import { found, idParam, redirectTo } from "~/.server/web/respond";
import { currentStaff } from "~/.server/web/staff-session";
import { AdminPage } from "~/components/admin/admin-page";
import { EditFormView } from "~/components/admin/editing/edit-form";
import { StaffReviewCard } from "~/components/admin/staff-review";
import type { PageHandle } from "~/components/layout/page-handle";
import { removePicture } from "~/domain/media/pictures.server";
import type { FormValues } from "~/domain/shared/fields";
import { withAudit } from "~/domain/workflows/editing/audited.server";
import { reviewForm } from "~/domain/workflows/editing/shop-forms";
import { findReview, moderateReview } from "~/domain/workflows/reviews/moderation.server";
import type { StaffReview } from "~/domain/workflows/reviews/review";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/review";
import { readEditForm, shownValues } from "./edit-form.server";

export const handle: PageHandle = { typedForm: "edit" };

const reviewAt = async ({ params }: Route.LoaderArgs): Promise<StaffReview> =>
  found(await findReview(idParam(params.reviewId)));

export async function loader(args: Route.LoaderArgs): Promise<{ review: Localized<StaffReview>; values: FormValues }> {
  const review = await reviewAt(args);
  return { review: localized(args, review), values: shownValues(reviewForm, { ...review }) };
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const form = await readEditForm(args, reviewForm, async () => ({ ...(await reviewAt(args)) }));
  if (!form.ok) return form.reply;
  const review = await reviewAt(args);
  const record = {
    form: reviewForm,
    path: `/admin/reviews/${review.id}`,
    subject: review.product.en,
    before: { ...review, removesPhoto: 0 },
    after: form.value,
  };
  const saved = await withAudit(currentStaff(args), record, () => moderateReview(review.id, form.value));
  if (saved.ok && form.value.removesPhoto && review.picture) await removePicture(review.picture);
  return saved.ok ? redirectTo(args, "/admin/reviews", { toast: "admin.saved" }) : form.refuse(saved);
}

const WITHOUT_PHOTO = { ...reviewForm, unseen: () => ["removesPhoto"] };

export default function ModerateReview({
  loaderData: { review, values },
  actionData,
}: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  return (
    <AdminPage
      title={t("admin.reviews.open")}
      intro={t("admin.reviews.saveHint")}
      back={{ to: "/admin/reviews", label: t("admin.reviews.title") }}
      width="medium"
    >
      <StaffReviewCard review={review} />
      <EditFormView
        key={review.id}
        form={review.picture ? reviewForm : WITHOUT_PHOTO}
        values={values}
        lastResult={actionData}
      />
    </AdminPage>
  );
}
