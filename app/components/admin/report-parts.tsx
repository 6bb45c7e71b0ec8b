import type { ReactNode } from "react";
import { Form, HiddenFields } from "~/components/ui/navigation";
import { useQueryLink } from "~/components/ui/use-query-link";
import { useTranslation } from "~/i18n/use-translation";
import { Tabs } from "./admin-page";
import type { ChosenDay } from "./day-picker";
import { DayField } from "./day-picker";
import "./sales.css";

export const REPORT_SPANS = [7, 30, 90];

/** So many days, up to and including one. */
export interface Period {
  span: number;
  until: ChosenDay;
}

export function PeriodChooser({ span, until }: Period): ReactNode {
  const { t } = useTranslation();
  const linkWith = useQueryLink();
  const tabs = REPORT_SPANS.map((days) => ({
    to: linkWith({ days }),
    label: t("admin.sales.days", { count: days }),
    isCurrent: days === span,
  }));
  return (
    <>
      <Tabs label={t("admin.sales.period")} tabs={tabs} />
      <Form method="get" className="day-form" noValidate>
        <HiddenFields values={{ days: span }} />
        <DayField chosen={until} label={t("admin.sales.until")} hasButton />
      </Form>
    </>
  );
}

export function Figures({ figures }: { figures: [label: string, value: string | number][] }): ReactNode {
  return (
    <dl className="figures">
      {figures.map(([label, value]) => (
        <div key={label} className="card">
          <dt className="muted">{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

interface ReportTableProps {
  caption: string;
  headings: string[];
  rows: { key: string | number; name: ReactNode; cells: (string | number)[] }[];
  /** Stands in for a table with no rows. */
  empty?: string;
}

export function ReportTable({ caption, headings, rows, empty }: ReportTableProps): ReactNode {
  return (
    <section className="card stack">
      <h2>{caption}</h2>
      {empty && rows.length === 0 ? (
        <p className="muted">{empty}</p>
      ) : (
        <table className="table">
          <thead>
            <tr>
              {headings.map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ key, name, cells }) => (
              <tr key={key}>
                <th scope="row">{name}</th>
                {cells.map((cell, column) => (
                  <td key={headings[column + 1]}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
