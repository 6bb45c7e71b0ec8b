import { readBody } from "~/.server/web/body";
import { refusalMessage, statusOf } from "~/.server/web/forms";
import { optionalSession, sessionMiddleware } from "~/.server/web/session";
import type { UploadResponse } from "~/components/personalization/use-upload";
import { type Refusal, refuse } from "~/domain/shared/result";
import { storeUpload } from "~/domain/uploads/store-upload.server";
import { UPLOAD_LIMITS, type UploadKind } from "~/domain/uploads/upload";
import type { Route } from "./+types/upload";

export { goHome as loader } from "~/.server/web/respond";

export const middleware: Route.MiddlewareFunction[] = [sessionMiddleware];

/** Takes one file ahead of its form, for pages that show its progress. */
export async function action(args: Route.ActionArgs): Promise<Response> {
  const answer = (body: UploadResponse, status: number): Response => Response.json(body, { status });
  const refused = (refusal: Refusal, status: number): Response =>
    answer({ error: refusalMessage(args, refusal) }, status);

  const session = optionalSession(args);
  if (!session) return refused(refuse("signInToUpload"), 401);
  const { files } = await readBody(args, UPLOAD_LIMITS);
  const [kind, file] = Object.entries(files).find(([, posted]) => posted) ?? [];
  if (!file) return refused(refuse("fileEmpty"), 400);

  const stored = await storeUpload(session.customer.id, kind as UploadKind, file);
  return stored.ok ? answer(stored.value, 201) : refused(stored, statusOf(stored));
}
