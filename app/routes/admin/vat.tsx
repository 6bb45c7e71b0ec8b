import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { found, queryOf } from "~/.server/web/respond";
import { AdminPage, Tabs } from "~/components/admin/admin-page";
import { useShell } from "~/components/layout/shell-data";
import { Link } from "~/components/ui/navigation";
import { Ltr } from "~/components/ui/text";
import { formatDate } from "~/domain/shared/format";
import { formatRiyals } from "~/domain/shared/money";
import { addDays, dayOf } from "~/domain/shared/time";
import type { VatFigures } from "~/domain/workflows/reports/vat";
import { daysOfQuarter, quarterOf, VAT_LINES } from "~/domain/workflows/reports/vat";
import { vatBetween } from "~/domain/workflows/reports/vat.server";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/vat";

export function loader(args: Route.LoaderArgs): Promise<VatFigures> {
  const { first, last } = found(daysOfQuarter(queryOf(args).get("quarter") ?? quarterOf(dayOf(new Date()))));
  return vatBetween(first, last);
}

export default function Vat({ loaderData: figures }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const { first, last } = figures;
  const { today } = useShell();
  const tabs = [addDays(first, -1), first, addDays(last, 1)]
    .filter((day) => day <= today || day === first)
    .map((day) => ({
      to: `/admin/vat?quarter=${quarterOf(day)}`,
      label: t("admin.vat.quarter", { year: day.slice(0, 4), index: quarterOf(day).slice(-1) }),
      isCurrent: day === first,
    }));
  const download = (
    <Link className="button secondary" to={`/admin/vat/${quarterOf(first)}`} reloadDocument>
      <Download size={18} /> {t("admin.vat.download")}
    </Link>
  );
  return (
    <AdminPage
      title={t("admin.vat.title")}
      intro={t("admin.vat.intro", { first: formatDate(t, first), last: formatDate(t, last) })}
      back="manage"
      action={download}
      width="medium"
    >
      <Tabs label={t("admin.sales.period")} tabs={tabs} />
      {VAT_LINES.map((line) => (
        <section key={line} className="card stack tight">
          <h2>{t(`admin.vat.lines.${line}`)}</h2>
          <dl className="stack tight">
            {(["documents", "beforeVat", "vat", "total"] as const).map((figure) => (
              <div key={figure} className="spread">
                <dt className="muted">{t(`admin.vat.${figure}`)}</dt>
                <dd>
                  <Ltr>
                    {figure === "documents" ? figures[line][figure] : formatRiyals(figures[line][figure], true)}
                  </Ltr>
                </dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </AdminPage>
  );
}
