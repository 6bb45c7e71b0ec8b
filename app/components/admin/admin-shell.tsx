import { CalendarClock, ChartColumn, ClipboardList, Inbox, LayoutGrid, type LucideIcon, Package } from "lucide-react";
import { createContext, type ReactNode, use } from "react";
import { useLocation } from "react-router";
import type { Permission, StaffMember } from "~/domain/staff/staff";
import { homePathOf, may } from "~/domain/staff/staff";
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

const Member = createContext<StaffMember | undefined>(undefined);

export function usePermission(permission: Permission): boolean {
  const member = use(Member);
  return member !== undefined && may(member, permission);
}

interface Section {
  name: "orders" | "day" | "stock" | "sales" | "inbox" | "manage";
  icon: LucideIcon;
  needs: Permission;
  /** The paths that belong to it. Of several sections that match, the first is the current one. */
  paths: RegExp;
}

const SECTIONS: Section[] = [
  { name: "orders", icon: ClipboardList, needs: "orders", paths: /^\/admin(\/?$|\/orders|\/print|\/drivers)/ },
  { name: "day", icon: CalendarClock, needs: "stock", paths: /^\/admin\/day/ },
  { name: "stock", icon: Package, needs: "stock", paths: /^\/admin\/stock/ },
  { name: "sales", icon: ChartColumn, needs: "reports", paths: /^\/admin\/(sales|insights)/ },
  { name: "inbox", icon: Inbox, needs: "customers", paths: /^\/admin\/inbox/ },
  { name: "manage", icon: LayoutGrid, needs: "manage", paths: /^\/admin\/(?!password|run)/ },
];

export function AdminShell({ shell, staff, children }: AdminShellData & { children: ReactNode }): ReactNode {
  return (
    <ShellContext value={shell}>
      <Member value={staff}>
        <Frame header={<Header staff={staff} />} footer={staff && <Footer staff={staff} />}>
          {children}
        </Frame>
      </Member>
    </ShellContext>
  );
}

function Header({ staff }: Pick<AdminShellData, "staff">): ReactNode {
  const { t } = useTranslation();
  const path = localizePath("en", useLocation().pathname);
  const sections = SECTIONS.filter(({ needs }) => staff && may(staff, needs));
  const current = sections.find(({ paths }) => paths.test(path));
  return (
    <header className="site-header">
      <div className="container admin-masthead">
        <Logo to={staff ? homePathOf(staff) : "/admin"} />{" "}
        {staff && sections.length > 0 && (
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
