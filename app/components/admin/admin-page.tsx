import { ChevronLeft } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "~/i18n/use-translation";
import { PrivateHeading } from "../layout/private-heading";
import { Link } from "../ui/navigation";

export interface Paging {
  total: number;
  page: number;
  pageCount: number;
}

interface AdminPageProps {
  title: string;
  intro?: string;
  back?: "manage" | { to: string; label: string };
  /** Sits beside the heading. */
  action?: ReactNode;
  width?: "narrow" | "medium";
  children: ReactNode;
}

export function AdminPage({ title, intro, back, action, width, children }: AdminPageProps): ReactNode {
  const { t } = useTranslation();
  const parent = back === "manage" ? { to: "/admin/manage", label: t("admin.nav.manage") } : back;
  return (
    <div className={`container page admin-page stack ${width ?? ""}`}>
      <div className="stack tight screen-only">
        {parent && (
          <Link className="text-button back-link" to={parent.to}>
            <ChevronLeft size={18} className="mirrored" />
            {parent.label}
          </Link>
        )}
        <PrivateHeading title={title}>{action}</PrivateHeading>
        {intro && <p className="muted">{intro}</p>}
      </div>
      {children}
    </div>
  );
}

export interface Tab {
  to: string;
  label: string;
  isCurrent: boolean;
  count?: number;
  className?: string;
}

/** A badge, since a bare count after a date or an hour reads as part of it. */
export function ChipCount({ count = 0 }: { count?: number }): ReactNode {
  return count > 0 && <strong className="chip-count">{count}</strong>;
}

export function Tabs({ label, tabs, wraps }: { label: string; tabs: Tab[]; wraps?: boolean }): ReactNode {
  return (
    <nav className={wraps ? "row" : "chips screen-only"} aria-label={label}>
      {tabs.map(({ to, label: text, isCurrent, count, className = "" }) => (
        <Link
          key={to}
          className={`chip ${className}`}
          to={to}
          aria-current={isCurrent ? "page" : undefined}
          preventScrollReset
        >
          {text}
          <ChipCount count={count} />
        </Link>
      ))}
    </nav>
  );
}
