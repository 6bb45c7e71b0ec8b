import { type ReactNode, useEffect } from "react";
import { useRevalidator } from "react-router";
import { describeProgress } from "~/domain/workflows/sheets/describe";
import type { ImportJob, ImportStep } from "~/domain/workflows/sheets/import-job";
import type { SheetRefusal } from "~/domain/workflows/sheets/problems";
import type { ImportReport, Progress } from "~/domain/workflows/sheets/report";
import { useTranslation } from "~/i18n/use-translation";
import { SubmitButton } from "../forms/submit-button";
import { WithoutScripts } from "../ui/lite-mode";
import { Form, Link } from "../ui/navigation";
import { Notice } from "../ui/notice";
import { AdminPage } from "./admin-page";
import { ChangeList, ProblemList, ReportSummary } from "./import-report";
import "./import.css";

const REFRESH_SECONDS = 2;

export function ImportJobPage({ job }: { job: ImportJob | undefined }): ReactNode {
  const { t } = useTranslation();
  const back = { to: "/admin/import", label: t("admin.groups.import") };
  return (
    <AdminPage title={t(`admin.sheets.${job?.step ?? "import"}`)} back={back} width="medium">
      {!job && <Stopped>{t("problems.importExpired")}</Stopped>}
      {job?.state === "interrupted" && <Stopped>{t("admin.sheets.interrupted")}</Stopped>}
      {job?.state === "working" && <Working progress={job.progress} />}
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

function Working({ progress }: { progress: Progress | undefined }): ReactNode {
  const { t } = useTranslation();
  const { revalidate, state } = useRevalidator();
  useEffect(() => {
    if (state !== "idle") return;
    const timer = setTimeout(revalidate, REFRESH_SECONDS * 1000);
    return () => clearTimeout(timer);
  }, [revalidate, state]);

  return (
    <div role="status">
      <WithoutScripts>
        <meta httpEquiv="refresh" content={String(REFRESH_SECONDS)} />
      </WithoutScripts>
      <Notice tone="waiting">
        <p>{t("admin.sheets.working")}</p>
        {progress && <p>{describeProgress(t, progress)}</p>}
      </Notice>
    </div>
  );
}

function Refused({ problems, count }: SheetRefusal): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <Stopped>
        {t("admin.sheets.refused", { count })}{" "}
        {count > problems.length && t("admin.sheets.firstOnly", { shown: problems.length })}
      </Stopped>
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
      {report.notices.length > 0 && (
        <section className="stack">
          <h2>{t("admin.sheets.leftOut")}</h2>
          <ProblemList problems={report.notices} />
        </section>
      )}
      <Form className="row">
        {isOffered ? (
          <SubmitButton>{t("admin.sheets.confirm")}</SubmitButton>
        ) : (
          <Link className="button" to="/admin/products">
            {t("admin.lists.products.title")}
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
