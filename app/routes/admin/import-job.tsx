import type { ReactNode } from "react";
import { readBody } from "~/.server/web/body";
import { toastRefusal } from "~/.server/web/forms";
import { redirectTo, stayOn } from "~/.server/web/respond";
import { currentStaff } from "~/.server/web/staff-session";
import { ImportJobPage } from "~/components/admin/import-job-page";
import { auditImport } from "~/domain/staff/audit.server";
import type { ImportJob } from "~/domain/workflows/sheets/import-job";
import { confirmImport, findImportJob, previewSoundRows } from "~/domain/workflows/sheets/import-jobs.server";
import type { Route } from "./+types/import-job";

export async function loader({ params }: Route.LoaderArgs): Promise<{ job?: ImportJob }> {
  return { job: await findImportJob(params.jobId) };
}

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { fields } = await readBody(args);
  const confirmed = await (fields.get("intent") === "skip" ? previewSoundRows : confirmImport)(args.params.jobId);
  if (confirmed.ok && fields.get("intent") !== "skip") await auditImport(currentStaff(args));
  if (confirmed.ok) return stayOn(args, `/admin/import/${args.params.jobId}`);
  toastRefusal(args, confirmed);
  return redirectTo(args, "/admin/import");
}

export default function ImportJobRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return <ImportJobPage job={loaderData.job} />;
}
