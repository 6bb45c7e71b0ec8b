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
export function PaymentResult({ outcome }: { outcome: keyof typeof ICONS }): ReactNode {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  const title = t(`paying.outcomes.${outcome}.title`);
  const mayChange = outcome === "unknown" || outcome === "unavailable";
  return (
    <div className="container page">
      <PageMeta title={title} unlisted />
      <EmptyState
        heading="h1"
        icon={ICONS[outcome]}
        title={title}
        text={t(`paying.outcomes.${outcome}.text`)}
        action={{ to: "/profile/my-orders", label: t("account.tabs.my-orders") }}
      >
        {mayChange && (
          <Link className="button" to={pathname} reloadDocument>
            {t(`paying.outcomes.${outcome}.again`)}
          </Link>
        )}
      </EmptyState>
    </div>
  );
}
