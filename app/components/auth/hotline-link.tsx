import type { ReactNode } from "react";
import { dialLink } from "~/domain/shared/phone";
import { useTranslation } from "~/i18n/use-translation";
import { useShell } from "../layout/shell-data";
import { Link } from "../ui/navigation";
import { PhoneNumber } from "../ui/text";

/** Leads to the contact page in a shop that has no hotline. */
export function HotlineLink({ className }: { className: string }): ReactNode {
  const { t } = useTranslation();
  const { hotline } = useShell().shop;
  return hotline ? (
    <a className={className} href={dialLink(hotline)}>
      {t("auth.call")} <PhoneNumber phone={hotline} />
    </a>
  ) : (
    <Link className={className} to="/contact-us">
      {t("pages.contact-us")}
    </Link>
  );
}
