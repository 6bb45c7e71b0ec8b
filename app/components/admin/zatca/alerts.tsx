import type { ReactNode } from "react";
import { Link } from "~/components/ui/navigation";
import { Notice } from "~/components/ui/notice";
import type { ZatcaAlert } from "~/domain/messages/message";
import { useTranslation } from "~/i18n/use-translation";

/** On the board too, since a shop may have no email. */
export function ZatcaAlerts({ alerts, hasLink }: { alerts: ZatcaAlert[]; hasLink?: boolean }): ReactNode {
  const { t } = useTranslation();
  if (alerts.length === 0) return null;
  return (
    <Notice tone="waiting">
      {alerts.map((alert) => (
        <p key={alert}>{t(`admin.zatca.alerts.${alert}`)}</p>
      ))}
      {hasLink && (
        <Link className="link" to="/admin/zatca">
          {t("admin.zatca.title")}
        </Link>
      )}
    </Notice>
  );
}
