import type { ReactNode } from "react";
import { AdminPage } from "~/components/admin/admin-page";
import type { Period } from "~/components/admin/report-parts";
import { Figures, PeriodChooser, ReportTable } from "~/components/admin/report-parts";
import { UserText } from "~/components/ui/text";
import { formatDate, formatMoney } from "~/domain/shared/format";
import type { Insights } from "~/domain/workflows/reports/insights";
import { FUNNEL_STEPS } from "~/domain/workflows/reports/insights";
import { insightsBetween } from "~/domain/workflows/reports/insights.server";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/insights";
import { periodFromQuery } from "./period.server";

export async function loader(args: Route.LoaderArgs): Promise<Period & { insights: Insights }> {
  const { first, ...period } = periodFromQuery(args);
  return { ...period, insights: await insightsBetween(first, period.until.day) };
}

export default function InsightsRoute({ loaderData: { insights, ...period } }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const { funnel, days, campaigns, emptySearches, buyers, reminders } = insights;
  const steps = FUNNEL_STEPS.map((step) => t(`admin.insights.steps.${step}`));

  return (
    <AdminPage
      title={t("admin.insights.title")}
      intro={t("admin.insights.intro")}
      back={{ to: "/admin/sales", label: t("admin.nav.sales") }}
    >
      <PeriodChooser {...period} />
      <Figures figures={FUNNEL_STEPS.map((step) => [t(`admin.insights.steps.${step}`), funnel[step]])} />
      <div className="tiles">
        <ReportTable
          caption={t("admin.insights.campaigns")}
          headings={[t("admin.insights.tag"), t("admin.nav.orders"), t("totals.total")]}
          rows={campaigns.map(({ tag, orders, total }) => ({
            key: tag,
            name: <UserText>{tag}</UserText>,
            cells: [orders, formatMoney(t, total)],
          }))}
          empty={t("admin.insights.noCampaigns")}
        />
        <ReportTable
          caption={t("admin.insights.searches")}
          headings={[t("admin.insights.words"), t("admin.insights.times")]}
          rows={emptySearches.map(({ words, count }) => ({
            key: words,
            name: <UserText>{words}</UserText>,
            cells: [count],
          }))}
          empty={t("admin.insights.noSearches")}
        />
        {buyers.all > 0 && (
          <section className="card stack tight">
            <h2>{t("admin.insights.returning")}</h2>
            <strong>{`${Math.round((100 * buyers.returning) / buyers.all)}%`}</strong>
            <p className="muted">{t("admin.insights.returningText", buyers)}</p>
          </section>
        )}
      </div>
      {reminders.sent + reminders.orders > 0 && (
        <section className="stack">
          <h2>{t("admin.insights.reminders")}</h2>
          <Figures
            figures={[
              [t("admin.insights.sent"), reminders.sent],
              [t("admin.insights.opened"), reminders.opened],
              [t("admin.nav.orders"), reminders.orders],
              [t("admin.nav.sales"), formatMoney(t, reminders.total)],
            ]}
          />
        </section>
      )}
      <ReportTable
        caption={t("admin.insights.byDay")}
        headings={[t("when.day"), ...steps]}
        rows={days.map((row) => ({
          key: row.day,
          name: formatDate(t, row.day),
          cells: FUNNEL_STEPS.map((step) => row[step]),
        }))}
        empty={t("admin.nothingYet")}
      />
    </AdminPage>
  );
}
