import { ChartColumn } from "lucide-react";
import type { ReactNode } from "react";
import { formatDate, formatMoney } from "~/domain/shared/format";
import type { Sales } from "~/domain/workflows/reports/sales";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import { EmptyState } from "../ui/empty-state";
import { Form, HiddenFields } from "../ui/navigation";
import { Money } from "../ui/text";
import { useQueryLink } from "../ui/use-query-link";
import { AdminPage, Tabs } from "./admin-page";
import { type ChosenDay, DayField } from "./day-picker";
import "./sales.css";

export const SALES_SPANS = [7, 30, 90];

export interface ShownSales {
  span: number;
  until: ChosenDay;
  sales: Localized<Sales>;
}

export function SalesPage({ span, until, sales }: ShownSales): ReactNode {
  const { t } = useTranslation();
  const linkWith = useQueryLink();
  const tabs = SALES_SPANS.map((days) => ({
    to: linkWith({ days }),
    label: t("admin.sales.days", { count: days }),
    isCurrent: days === span,
  }));
  return (
    <AdminPage title={t("admin.nav.sales")} intro={t("admin.sales.intro")}>
      <Tabs label={t("admin.sales.period")} tabs={tabs} />
      <Form method="get" className="day-form" noValidate>
        <HiddenFields values={{ days: span }} />
        <DayField chosen={until} label={t("admin.sales.until")} hasButton />
      </Form>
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
  const figures = [
    [t("admin.nav.sales"), formatMoney(t, sales.total)],
    [t("admin.nav.orders"), String(sales.orders)],
    [t("admin.sales.average"), formatMoney(t, Math.round(sales.total / sales.orders))],
    [t("admin.sales.vat"), formatMoney(t, sales.vat)],
  ];
  return (
    <>
      <dl className="figures">
        {figures.map(([label, value]) => (
          <div key={label} className="card">
            <dt className="muted">{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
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
    <section className="card stack">
      <h2>{caption}</h2>
      <table className="table">
        <thead>
          <tr>
            {[...headings, t("totals.total")].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ key, name, count, total }) => (
            <tr key={key}>
              <th scope="row">{name}</th>
              <td>{count}</td>
              <td>
                <Money amount={total} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
