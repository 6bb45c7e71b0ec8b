import { KeyRound } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { PageMeta } from "~/components/layout/page-meta";
import { useShell } from "~/components/layout/shell-data";
import { EmptyState } from "~/components/ui/empty-state";
import { Link } from "~/components/ui/navigation";
import { PhoneNumber } from "~/components/ui/text";
import { dialLink } from "~/domain/text/phone";

export default function ForgotPassword(): ReactNode {
  const { t } = useTranslation();
  const { hotline } = useShell().shop;
  return (
    <div className="container page">
      <PageMeta title={t("pages.forgot-password")} unlisted />
      <EmptyState
        heading="h1"
        icon={KeyRound}
        title={t("pages.forgot-password")}
        text={t(hotline ? "auth.forgotCall" : "auth.forgotWrite")}
        action={{ to: "/login", label: t("auth.backToLogin") }}
      >
        {hotline ? (
          <a className="button" href={dialLink(hotline)}>
            {t("auth.call")} <PhoneNumber phone={hotline} />
          </a>
        ) : (
          <Link className="button" to="/contact-us">
            {t("pages.contact-us")}
          </Link>
        )}
      </EmptyState>
    </div>
  );
}
