import type { ReactNode } from "react";
import { describeProgress } from "~/domain/workflows/sheets/describe";
import type { ImportJob, ImportStep } from "~/domain/workflows/sheets/import-job";
import type { SheetProblem, SheetRefusal } from "~/domain/workflows/sheets/problems";
import type { ImportReport } from "~/domain/workflows/sheets/report";
import { useTranslation } from "~/i18n/use-translation";
import { SubmitButton } from "../forms/submit-button";
import { Form, Link } from "../ui/navigation";
import { Notice } from "../ui/notice";
import { AdminPage } from "./admin-page";
import { ChangeList, ProblemList, ReportSummary } from "./import-report";
import { Working } from "./working";
import "./import.css";

export function ImportJobPage({ job }: { job: ImportJob | undefined }): ReactNode {
  const { t } = useTranslation();
  const back = { to: "/admin/import", label: t("admin.groups.import") };
  return (
    <AdminPage title={t(`admin.sheets.${job?.step ?? "import"}`)} back={back} width="medium">
      {!job && <Stopped>{t("problems.importExpired")}</Stopped>}
      {job?.state === "interrupted" && <Stopped>{t("admin.sheets.interrupted")}</Stopped>}
      {job?.state === "working" && (
        <Working>
          <p>{t("admin.sheets.working")}</p>
          {job.progress && <p>{describeProgress(t, job.progress)}</p>}
        </Working>
      )}
      {job?.state === "finished" &&
        (job.result.ok ? <Accepted step={job.step} report={job.result.value} /> : <Refused {...job.result} />)}
    </AdminPage>
  );
}

function Stopped({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      <Notice tone="problem">{children}</Notice>
      <div className="row">
        <UploadAgain />
      </div>
    </>
  );
}

function UploadAgain(): ReactNode {
  return (
    <Link className="button secondary" to="/admin/import">
      {useTranslation().t("admin.sheets.uploadAgain")}
    </Link>
  );
}

function Refused({ problems, count, canSkip }: SheetRefusal): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <Stopped>
        {t("admin.sheets.refused", { count })}{" "}
        {count > problems.length && t("admin.sheets.firstOnly", { shown: problems.length })}
      </Stopped>
      {canSkip && (
        <Form>
          <SubmitButton name="intent" value="skip">
            {t("admin.sheets.skip")}
          </SubmitButton>
        </Form>
      )}
      <ProblemList problems={problems} />
    </>
  );
}

function Accepted({ step, report }: { step: ImportStep; report: ImportReport }): ReactNode {
  const { t } = useTranslation();
  const changes = report.created + report.updated;
  const isOffered = step === "preview" && changes > 0;
  return (
    <>
      {step === "import" ? (
        <Notice tone="good">{t("admin.sheets.imported")}</Notice>
      ) : (
        <Notice>{t(isOffered ? "admin.sheets.notSavedYet" : "admin.sheets.nothingToChange")}</Notice>
      )}
      <ReportSummary report={report} />
      {step === "import" && report.downloads > 0 && (
        <Notice>
          <p>{t("admin.downloads.started")}</p>
          <Link className="link" to="/admin/import/pictures">
            {t("admin.downloads.title")}
          </Link>
        </Notice>
      )}
      <Remarked title={t("admin.sheets.skipped")} problems={report.skipped} count={report.skippedCount} />
      <Remarked title={t("admin.sheets.leftOut")} problems={report.notices} count={report.noticeCount} />
      <Form className="row">
        {isOffered ? (
          <SubmitButton>{t("admin.sheets.confirm")}</SubmitButton>
        ) : (
          <Link className="button" to="/admin/products">
            {t("admin.lists.products.title")}
          </Link>
        )}
        {step === "import" && report.platform && (
          <Link className="button secondary" to="/admin/translations">
            {t("admin.translations.title")}
          </Link>
        )}
        <UploadAgain />
      </Form>
      {changes > 0 && (
        <section className="stack">
          <h2>{t(changes > report.firstChanges.length ? "admin.sheets.firstChanges" : "admin.sheets.changes")}</h2>
          <ChangeList changes={report.firstChanges} />
        </section>
      )}
    </>
  );
}

function Remarked({ title, problems, count }: { title: string; problems: SheetProblem[]; count: number }): ReactNode {
  const { t } = useTranslation();
  if (problems.length === 0) return null;
  return (
    <section className="stack">
      <h2>{title}</h2>
      {count > problems.length && <p>{t("admin.sheets.firstOnly", { shown: problems.length })}</p>}
      <ProblemList problems={problems} />
    </section>
  );
}
