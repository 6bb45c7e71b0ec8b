import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import type { Column } from "~/domain/workflows/sheets/columns";
import { describePlace, describeProblem } from "~/domain/workflows/sheets/describe";
import type { SheetProblem } from "~/domain/workflows/sheets/problems";
import {
  type ImportReport,
  REPORT_COUNTS,
  REPORT_EXTRAS,
  REPORT_LISTS,
  type ReportedChange,
  type ShownDifference,
} from "~/domain/workflows/sheets/report";
import { useLocale } from "~/i18n/use-locale";
import { useTranslation } from "~/i18n/use-translation";
import { Ltr } from "../ui/text";
import { fullLabelOf } from "./editing/edit-input";

/** A change is named as the product's form names it. A problem keeps its column's name, to be found in the file. */
const FIELD_OF_COLUMN: Record<Column, string> = {
  sku: "sku",
  english_name: "nameEn",
  arabic_name: "nameAr",
  price: "price",
  category: "categoryId",
  occasions: "occasionIds",
  stock: "stock",
  most_selling: "bestSeller",
  fresh_pick: "freshPick",
  english_description: "descriptionEn",
  arabic_description: "descriptionAr",
  image: "picture",
  hidden: "hidden",
  preparation_minutes: "preparationMinutes",
  arabic_category: "categoryIdAr",
  arabic_occasions: "occasionIdsAr",
  parent_sku: "sku",
  english_option: "optionEn",
  arabic_option: "optionAr",
  option_image: "picture",
  sale_price: "salePrice",
  sale_starts: "saleStarts",
  sale_ends: "saleEnds",
  colours: "colours",
};

export function ReportSummary({ report }: { report: ImportReport }): ReactNode {
  const { t } = useTranslation();
  const locale = useLocale();
  const lists = REPORT_LISTS.filter((list) => report[list].length > 0);
  const isUntranslated = lists.some((list) => report[list].some(({ en, ar }) => en === ar));
  return (
    <div className="card stack">
      {report.platform && (
        <p>{t("admin.sheets.recognised", { platform: t(`admin.sheets.platforms.${report.platform}`) })}</p>
      )}
      <dl className="import-counts">
        {" "}
        {[...REPORT_COUNTS, ...REPORT_EXTRAS.filter((extra) => report[extra] > 0)].map((count) => (
          <div key={count}>
            <dt className="muted">{t(`admin.sheets.${count}`)}</dt>
            <dd>{report[count]}</dd>
          </div>
        ))}
      </dl>
      {lists.map((list) => (
        <section key={list} className="stack tight">
          <h2>{t(`admin.sheets.${list}`)}</h2>
          <ul className="row">
            {report[list].map((name) => (
              <li key={name.en} className="tag quiet" dir="auto">
                {name[locale]}
              </li>
            ))}
          </ul>
        </section>
      ))}
      {isUntranslated && <p className="muted">{t("admin.sheets.untranslated")}</p>}
    </div>
  );
}

export function ChangeList({ changes }: { changes: ReportedChange[] }): ReactNode {
  const { t } = useTranslation();
  const locale = useLocale();
  return (
    <ul className="records import-lines">
      {changes.map(({ row, sku, name, isNew, differences }) => (
        <li key={row} className="record">
          <div>
            <strong>
              <bdi>{name[locale]}</bdi>
            </strong>
            {isNew && <span className="tag">{t("admin.sheets.isNew")}</span>}
            <p className="record-details muted">
              <span>{t("admin.sheets.row", { row })}</span>
              <Ltr>{sku}</Ltr>
            </p>
            {differences.map((difference) => (
              <DifferenceLine key={difference.column} isNew={isNew} {...difference} />
            ))}
          </div>
        </li>
      ))}
    </ul>
  );
}

function DifferenceLine({ column, arabic, isNew, ...plain }: ShownDifference & { isNew: boolean }): ReactNode {
  const { t } = useTranslation();
  const { from, to } = (useLocale() === "ar" && arabic) || plain;
  const empty = t(column === "stock" ? "admin.stock.unlimited" : "admin.sheets.empty");
  return (
    <p className="import-difference">
      <span className="muted">{fullLabelOf(t, FIELD_OF_COLUMN[column])}</span>
      {!isNew && (
        <>
          <del dir="auto">{from || empty}</del>
          <ArrowRight size={14} className="mirrored" />
        </>
      )}
      <ins dir="auto">{to || empty}</ins>
    </p>
  );
}

export function ProblemList({ problems }: { problems: SheetProblem[] }): ReactNode {
  const { t } = useTranslation();
  return (
    <ul className="records import-lines">
      {problems.map((problem) => (
        <li key={JSON.stringify(problem)} className="record">
          <div>
            <p className="record-details">
              <strong>{describePlace(t, problem)}</strong>
              {problem.value && <samp dir="auto">{problem.value}</samp>}
            </p>
            <p>{describeProblem(t, problem)}</p>
          </div>
        </li>
      ))}
    </ul>
  );
}
