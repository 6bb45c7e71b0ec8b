import { CalendarHeart, Heart, KeyRound, MapPin, Package, ShieldCheck, UserRound, Wallet } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "~/i18n/use-translation";
import { PageLink } from "../layout/collection-links";
import { useShell } from "../layout/shell-data";
import { UserText } from "../ui/text";
import { Avatar } from "./avatar";
import "./account.css";

const TABS = [
  ["general-info", UserRound],
  ["my-orders", Package],
  ["password-manager", KeyRound],
  ["favorites", Heart],
  ["reminders", CalendarHeart],
  ["addresses", MapPin],
  ["payment-method", Wallet],
  ["my-data", ShieldCheck],
] as const;

export function AccountLayout({ hasReminders, children }: { hasReminders: boolean; children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const { customer } = useShell();

  return (
    <div className="container page account">
      <div className="stack">
        <p className="with-icon account-greeting">
          <Avatar picture={customer?.avatar ?? null} size={44} />
          <span>
            {t("account.greeting")} <UserText>{customer?.firstName}</UserText>
          </span>
        </p>
        <nav className="chips account-tabs" aria-label={t("header.profile")}>
          {TABS.filter(([tab]) => tab !== "reminders" || hasReminders).map(([tab, Icon]) => (
            <PageLink key={tab} className="chip" to={`/profile/${tab}`}>
              <Icon size={18} />
              {t(`account.tabs.${tab}`)}
            </PageLink>
          ))}
        </nav>
      </div>
      <div className="stack">{children}</div>
    </div>
  );
}
