import {
  BadgePercent,
  Building2,
  CalendarClock,
  CalendarHeart,
  CalendarOff,
  FileSpreadsheet,
  FileText,
  Flower2,
  GalleryHorizontal,
  Gift,
  Images,
  Languages,
  Layers,
  type LucideIcon,
  Mail,
  MapPin,
  PartyPopper,
  Percent,
  Radar,
  ReceiptText,
  ScrollText,
  Send,
  Settings,
  Shapes,
  Signpost,
  Star,
  Tag,
  TrendingUp,
  UserCog,
  Users,
} from "lucide-react";
import type { ReactNode } from "react";
import { useShell } from "~/components/layout/shell-data";
import type { ListName } from "~/domain/workflows/editing/lists";
import { useTranslation } from "~/i18n/use-translation";
import { Link } from "../ui/navigation";

export function ManageLinks({
  failedMessages,
  untranslated,
}: {
  failedMessages: number;
  untranslated: number;
}): ReactNode {
  const { t } = useTranslation();
  const { vatNumber } = useShell().shop;
  const page = (path: string, label: string, Icon: LucideIcon): ReactNode => (
    <Link to={`/admin/${path}`}>
      <Icon size={20} />
      {label}
    </Link>
  );
  const list = (name: ListName, icon: LucideIcon): ReactNode => page(name, t(`admin.lists.${name}.title`), icon);
  return (
    <div className="tiles">
      <Group title={t("admin.groups.catalogue")}>
        {list("products", Flower2)}
        {page("offers", t("admin.offers.title"), Tag)}
        {list("categories", Shapes)}
        {list("occasions", PartyPopper)}
        {list("addon-groups", Layers)}
        {list("addons", Gift)}
        {list("cards", Mail)}
        {page("import", t("admin.groups.import"), FileSpreadsheet)}
        {untranslated > 0 && page("translations", `${t("admin.translations.title")} (${untranslated})`, Languages)}
      </Group>
      <Group title={t("admin.groups.delivery")}>
        {list("cities", MapPin)}
        {list("branches", Building2)}
        {list("zones", Radar)}
        {list("slots", CalendarClock)}
        {list("special-days", CalendarOff)}
      </Group>
      <Group title={t("admin.marketing.group")}>
        {page("insights", t("admin.insights.title"), TrendingUp)}
        {list("seasons", CalendarHeart)}
        {list("carousel", GalleryHorizontal)}
        {list("coupons", BadgePercent)}
        {page("reviews", t("admin.reviews.title"), Star)}
      </Group>
      <Group title={t("admin.groups.shop")}>
        {page("settings", t("admin.settings.title"), Settings)}

        {list("gallery", Images)}
        {page("pages", t("admin.pages.title"), FileText)}
        {list("redirects", Signpost)}
        {page("customers", t("admin.customers.title"), Users)}
        {page("outbox", t("admin.outbox.title") + (failedMessages > 0 ? ` (${failedMessages})` : ""), Send)}
        {list("staff", UserCog)}
        {page("log", t("admin.log.title"), ScrollText)}
      </Group>
      {vatNumber && (
        <Group title={t("admin.zatca.group")}>
          {page("zatca", t("admin.zatca.title"), ReceiptText)}
          {page("vat", t("admin.vat.title"), Percent)}
        </Group>
      )}
    </div>
  );
}

function Group({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="card stack tight">
      <h2>{title}</h2>
      <div className="menu-list manage-links">{children}</div>
    </section>
  );
}
