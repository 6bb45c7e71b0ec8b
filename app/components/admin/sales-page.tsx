import { ChartColumn } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "~/components/ui/navigation";
import { formatDate, formatMoney } from "~/domain/shared/format";
import type { Sales } from "~/domain/workflows/reports/sales";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import { EmptyState } from "../ui/empty-state";
import { AdminPage } from "./admin-page";
import type { Period } from "./report-parts";
import { Figures, PeriodChooser, ReportTable } from "./report-parts";

export interface ShownSales extends Period {
  sales: Localized<Sales>;
}

export function SalesPage({ span, until, sales }: ShownSales): ReactNode {
  const { t } = useTranslation();
  return (
    <AdminPage
      title={t("admin.nav.sales")}
      intro={t("admin.sales.intro")}
      action={
        <Link className="text-button" to="/admin/insights">
          {t("admin.insights.title")}
        </Link>
      }
    >
      <PeriodChooser span={span} until={until} />
      {sales.orders === 0 ? (
        <EmptyState icon={ChartColumn} title={t("admin.sales.none")} text={t("admin.sales.noneText")} />
      ) : (
        <Report sales={sales} />
      )}
    </AdminPage>
  );
}

function Report({ sales }: Pick<ShownSales, "sales">): ReactNode {
  const { t } = useTranslation();
  const figures: [string, string][] = [
    [t("admin.nav.sales"), formatMoney(t, sales.total)],
    [t("admin.nav.orders"), String(sales.orders)],
    [t("admin.sales.average"), formatMoney(t, Math.round(sales.total / sales.orders))],
    [t("admin.sales.vat"), formatMoney(t, sales.vat)],
  ];
  return (
    <>
      <Figures figures={figures} />
      <Chart days={sales.days} />
      <div className="tiles">
        <Table
          caption={t("admin.sales.bestSellers")}
          headings={[t("admin.sales.product"), t("admin.sales.sold")]}
          rows={sales.bestSellers.map(({ id, name, quantity, total }) => ({ key: id, name, count: quantity, total }))}
        />
        {sales.byBranch.length > 1 && (
          <Table
            caption={t("admin.sales.byBranch")}
            headings={[t("admin.order.branch"), t("admin.nav.orders")]}
            rows={sales.byBranch.map(({ id, name = "–", orders, total }) => ({ key: id, name, count: orders, total }))}
          />
        )}
        {sales.bySource.length > 1 && (
          <Table
            caption={t("admin.sales.bySource")}
            headings={[t("admin.entry.source"), t("admin.nav.orders")]}
            rows={sales.bySource.map(({ source, orders, total }) => ({
              key: source,
              name: t(`admin.sources.${source}`),
              count: orders,
              total,
            }))}
          />
        )}
        <Table
          caption={t("admin.sales.byDay")}
          headings={[t("when.day"), t("admin.nav.orders")]}
          rows={sales.days
            .filter(({ orders }) => orders > 0)
            .map(({ day, orders, total }) => ({ key: day, name: formatDate(t, day), count: orders, total }))
            .reverse()}
        />
      </div>
    </>
  );
}

/** The table by day holds the same figures, for whoever cannot see this. */
function Chart({ days }: Pick<Sales, "days">): ReactNode {
  const { t } = useTranslation();
  const best = Math.max(1, ...days.map(({ total }) => total));
  return (
    <figure className="card chart">
      <figcaption className="muted">{t("admin.sales.bestDay", { amount: formatMoney(t, best) })}</figcaption>
      <div className="chart-bars" role="img" aria-label={t("admin.sales.byDay")}>
        {days.map(({ day, total }) => (
          <span
            key={day}
            title={`${formatDate(t, day)}: ${formatMoney(t, total)}`}
            style={{ height: `${(100 * total) / best}%` }}
          />
        ))}
      </div>
      <div className="spread muted">
        {[days[0], days[days.length - 1]].map((end) => end && <span key={end.day}>{formatDate(t, end.day)}</span>)}
      </div>
    </figure>
  );
}

interface TableProps {
  caption: string;
  headings: [string, string];
  rows: { key: string | number; name: string; count: number; total: number }[];
}

function Table({ caption, headings, rows }: TableProps): ReactNode {
  const { t } = useTranslation();
  return (
    <ReportTable
      caption={caption}
      headings={[...headings, t("totals.total")]}
      rows={rows.map(({ key, name, count, total }) => ({ key, name, cells: [count, formatMoney(t, total)] }))}
    />
  );
}
