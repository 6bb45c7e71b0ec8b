import { CircleAlert, CircleCheck, Clock, Info, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { useLocation } from "react-router";
import { useTranslation } from "~/i18n/use-translation";
import { PageMeta } from "../layout/page-meta";
import { EmptyState } from "../ui/empty-state";
import { Link } from "../ui/navigation";

const ICONS = {
  paid: CircleCheck,
  unpaid: CircleAlert,
  returned: Undo2,
  unknown: Clock,
  unavailable: CircleAlert,
  nothingToPay: Info,
};

/** For whoever holds a payment's link, so it says nothing of the order. */
export function PaymentNews({ news }: { news: keyof typeof ICONS }): ReactNode {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  const title = t(`paying.news.${news}.title`);
  const mayChange = news === "unknown" || news === "unavailable";
  return (
    <div className="container page">
      <PageMeta title={title} unlisted />
      <EmptyState
        heading="h1"
        icon={ICONS[news]}
        title={title}
        text={t(`paying.news.${news}.text`)}
        action={{ to: "/profile/my-orders", label: t("account.tabs.my-orders") }}
      >
        {mayChange && (
          <Link className="button" to={pathname} reloadDocument>
            {t(`paying.news.${news}.again`)}
          </Link>
        )}
      </EmptyState>
    </div>
  );
}
