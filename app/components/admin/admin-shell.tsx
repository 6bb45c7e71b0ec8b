import { CalendarClock, ChartColumn, ClipboardList, Inbox, LayoutGrid, type LucideIcon, Package } from "lucide-react";
import { createContext, type ReactNode, use } from "react";
import { useLocation } from "react-router";
import type { StaffMember } from "~/domain/staff/staff";
import { localizePath } from "~/i18n/paths";
import { useTranslation } from "~/i18n/use-translation";
import { Frame } from "../layout/frame";
import { Logo } from "../layout/logo";
import { LanguageMenu } from "../layout/preferences";
import { ShellContext, type ShellData } from "../layout/shell-data";
import { Form, Link } from "../ui/navigation";
import { UserText } from "../ui/text";
import "./admin.css";

export interface AdminShellData {
  shell: ShellData;
  staff?: StaffMember & { badges: Partial<Record<Section["name"], number>> };
}

const IsOwner = createContext(false);
export const useIsOwner = (): boolean => use(IsOwner);

interface Section {
  name: "orders" | "day" | "stock" | "sales" | "inbox" | "manage";
  icon: LucideIcon;
  /** The paths that belong to it. Of several sections that match, the first is the current one. */
  paths: RegExp;
}

const FLORIST_SECTIONS: Section[] = [
  { name: "orders", icon: ClipboardList, paths: /^\/admin(\/?$|\/orders|\/print)/ },
  { name: "day", icon: CalendarClock, paths: /^\/admin\/day/ },
  { name: "stock", icon: Package, paths: /^\/admin\/stock/ },
];

const OWNER_SECTIONS: Section[] = [
  ...FLORIST_SECTIONS,
  { name: "sales", icon: ChartColumn, paths: /^\/admin\/sales/ },
  { name: "inbox", icon: Inbox, paths: /^\/admin\/inbox/ },
  { name: "manage", icon: LayoutGrid, paths: /^\/admin\/(?!password)/ },
];

export function AdminShell({ shell, staff, children }: AdminShellData & { children: ReactNode }): ReactNode {
  return (
    <ShellContext value={shell}>
      <IsOwner value={staff?.role === "owner"}>
        <Frame header={<Header staff={staff} />} footer={staff && <Footer staff={staff} />}>
          {children}
        </Frame>
      </IsOwner>
    </ShellContext>
  );
}

function Header({ staff }: Pick<AdminShellData, "staff">): ReactNode {
  const { t } = useTranslation();
  const path = localizePath("en", useLocation().pathname);
  const sections = staff?.role === "owner" ? OWNER_SECTIONS : FLORIST_SECTIONS;
  const current = sections.find(({ paths }) => paths.test(path));
  return (
    <header className="site-header">
      <div className="container admin-masthead">
        <Logo to="/admin" />
        {staff && (
          <nav className="admin-nav" aria-label={t("admin.title")}>
            {sections.map(({ name, icon: Icon }) => (
              <Link
                key={name}
                to={name === "orders" ? "/admin" : `/admin/${name}`}
                aria-current={name === current?.name ? "true" : undefined}
              >
                <Icon size={20} />
                {t(`admin.nav.${name}`)}
                {Boolean(staff.badges[name]) && <span className="badge">{staff.badges[name]}</span>}
              </Link>
            ))}
          </nav>
        )}
        <LanguageMenu />
      </div>
    </header>
  );
}

function Footer({ staff }: { staff: StaffMember }): ReactNode {
  const { t } = useTranslation();
  return (
    <footer className="admin-footer screen-only">
      <Form className="container spread" action="/admin/logout">
        <p className="muted">
          <UserText>{staff.name}</UserText> · {t(`admin.roles.${staff.role}`)}
        </p>
        <div className="row">
          <Link className="text-button" to="/">
            {t("admin.viewShop")}
          </Link>
          <Link className="text-button" to="/admin/password">
            {t("password.change")}
          </Link>
          <button type="submit" className="text-button">
            {t("auth.logout")}
          </button>
        </div>
      </Form>
    </footer>
  );
}
