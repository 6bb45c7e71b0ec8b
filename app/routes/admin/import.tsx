import type { ReactNode } from "react";
import { readBody } from "~/.server/web/body";
import { type FormReply, refuseForm } from "~/.server/web/forms";
import { redirectTo } from "~/.server/web/respond";
import { ImportPage } from "~/components/admin/import-page";
import { MEGABYTE } from "~/domain/shared/limits";
import { downloadStatus } from "~/domain/workflows/sheets/download-status.server";
import { previewUpload } from "~/domain/workflows/sheets/import-jobs.server";
import { SHEET_LIMITS } from "~/domain/workflows/sheets/limits";
import type { Route } from "./+types/import";

export async function loader(): Promise<{ hasDownloads: boolean }> {
  const { waiting, failed } = await downloadStatus();
  return { hasDownloads: waiting + failed > 0 };
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const { fields, files } = await readBody(args, { sheet: SHEET_LIMITS.zipMegabytes * MEGABYTE });
  const started = await previewUpload(files.sheet, { skipPictures: fields.has("skipPictures") });
  if (!started.ok) return refuseForm(args, fields, started);
  return redirectTo(args, `/admin/import/${started.value}`);
}

export default function Import({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return <ImportPage {...loaderData} lastResult={actionData} />;
}
