import { Star } from "lucide-react";
import type { ReactNode } from "react";
import { localized } from "~/.server/web/i18n";
import { countParam, queryOf } from "~/.server/web/respond";
import type { Paging } from "~/components/admin/admin-page";
import { AdminPage, Tabs } from "~/components/admin/admin-page";
import { StaffReviewCard } from "~/components/admin/staff-review";
import { EmptyState } from "~/components/ui/empty-state";
import { Link } from "~/components/ui/navigation";
import { Notice } from "~/components/ui/notice";
import { Pagination } from "~/components/ui/pagination";
import { getSettings } from "~/domain/settings/settings.server";
import { listStaffReviews } from "~/domain/workflows/reviews/moderation.server";
import type { ReviewFilter, StaffReview } from "~/domain/workflows/reviews/review";
import { REVIEW_FILTERS } from "~/domain/workflows/reviews/review";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/reviews";
export async function loader(
  args: Route.LoaderArgs,
): Promise<Paging & { rows: Localized<StaffReview>[]; filter: ReviewFilter; isAsking: boolean }> {
  const filter = REVIEW_FILTERS.find((name) => name === queryOf(args).get("show")) ?? "all";
  const reviews = await listStaffReviews(filter, countParam(args, "page") ?? 1);
  return { ...localized(args, reviews), filter, isAsking: (await getSettings()).asksForReviews };
}

export default function Reviews({
  loaderData: { rows, filter, isAsking, ...paging },
}: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const tabs = REVIEW_FILTERS.map((name) => ({
    to: `/admin/reviews?show=${name}`,
    label: t(`admin.reviews.filters.${name}`),
    isCurrent: name === filter,
  }));
  return (
    <AdminPage title={t("admin.reviews.title")} back="manage" width="medium">
      {!isAsking && (
        <Notice tone="waiting">
          <Link className="link" to="/admin/settings/marketing">
            {t("admin.reviews.off")}
          </Link>
        </Notice>
      )}
      <Tabs label={t("admin.reviews.title")} tabs={tabs} />
      {rows.length === 0 && <EmptyState icon={Star} title={t("admin.nothingYet")} text={t("admin.reviews.none")} />}
      {rows.map((review) => (
        <StaffReviewCard key={review.id} review={review} hasLink />
      ))}
      <Pagination {...paging} />
    </AdminPage>
  );
}
