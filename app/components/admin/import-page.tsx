import { type SubmissionResult, useForm } from "@conform-to/react";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { Checkbox } from "~/components/forms/choice-fields";
import { Link } from "~/components/ui/navigation";
import { LIMITS } from "~/domain/shared/limits";
import { COLUMNS } from "~/domain/workflows/sheets/columns";
import { EXPORT_NAMES } from "~/domain/workflows/sheets/export-names";
import { SHEET_LIMITS } from "~/domain/workflows/sheets/limits";
import { useLocalePath } from "~/i18n/use-locale";
import { useTranslation } from "~/i18n/use-translation";
import { CheckedForm } from "../forms/checked-form";
import { FileField } from "../forms/file-field";
import { SubmitButton } from "../forms/submit-button";
import { Ltr } from "../ui/text";
import { AdminPage } from "./admin-page";
import "./import.css";

export function ImportPage({
  hasDownloads,
  lastResult,
}: {
  hasDownloads: boolean;
  lastResult: SubmissionResult | undefined;
}): ReactNode {
  const { t } = useTranslation();
  const toLocale = useLocalePath();
  const [form, fields] = useForm<{ sheet: string; skipPictures: string }>({ id: "import", lastResult });
  return (
    <AdminPage title={t("admin.groups.import")} back="manage" width="medium">
      <section className="card stack">
        <h2>{t("admin.sheets.import")}</h2>
        <p>{t("admin.sheets.importIntro")}</p>
        <CheckedForm form={form} encType="multipart/form-data">
          <FileField
            field={fields.sheet}
            label={t("admin.sheets.file")}
            hint={t("admin.sheets.fileHint", SHEET_LIMITS)}
            accept=".csv,.tsv,.txt,.xlsx,.zip"
          />
          <Checkbox field={fields.skipPictures} label={t("admin.sheets.skipPictures")} />
          <SubmitButton>{t("admin.sheets.check")}</SubmitButton>
        </CheckedForm>
        {hasDownloads && (
          <Link className="link" to="/admin/import/pictures">
            {t("admin.downloads.title")}
          </Link>
        )}
      </section>

      <section className="card stack">
        <h2>{t("admin.sheets.export")}</h2>
        <p>{t("admin.sheets.exportIntro")}</p>
        <div className="row">
          {EXPORT_NAMES.map((name) => (
            <a key={name} className="button secondary" href={toLocale(`/admin/export/${name}`)}>
              <Download size={18} />
              {t(`admin.sheets.download.${name}`)}
            </a>
          ))}
        </div>
      </section>

      <section className="card stack">
        <h2>{t("admin.sheets.columnsTitle")}</h2>
        <p>{t("admin.sheets.columnsIntro")}</p>
        <dl className="sheet-columns">
          {COLUMNS.map((column) => (
            <div key={column}>
              <dt>
                <Ltr>{column}</Ltr>
              </dt>
              <dd className="muted">{t(`admin.sheets.columns.${column}`, LIMITS)}</dd>
            </div>
          ))}
        </dl>
      </section>
    </AdminPage>
  );
}
