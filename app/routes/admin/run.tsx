import type { ReactNode } from "react";
import { readBody } from "~/.server/web/body";
import type { FormReply, ParsedForm } from "~/.server/web/forms";
import { parseForm, refuseForm } from "~/.server/web/forms";
import { localized } from "~/.server/web/i18n";
import { fail, idParam, stayOn } from "~/.server/web/respond";
import { currentStaff } from "~/.server/web/staff-session";
import { RunPage } from "~/components/admin/run-page";
import { PICTURE_BYTES } from "~/domain/media/posted-file";
import { BOARD_SIZE } from "~/domain/orders/board.server";
import type { Run } from "~/domain/orders/run";
import { deliverStop, failStop, runOf, startStop } from "~/domain/orders/run.server";
import { deliveredSchema, failureSchema } from "~/domain/orders/schemas";
import type { Result } from "~/domain/shared/result";
import { done } from "~/domain/shared/result";
import type { Localized } from "~/i18n/locale";
import type { Route } from "./+types/run";

export { alwaysRevalidate as shouldRevalidate } from "~/components/forms/revalidation";

export async function loader(args: Route.LoaderArgs): Promise<Localized<Run>> {
  return localized(args, await runOf(currentStaff(args)));
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const driver = currentStaff(args);
  const { fields, files } = await readBody(args, { photo: PICTURE_BYTES });
  const intent = fields.get("intent");
  const ids = fields.getAll("orderId").map((digits) => idParam(String(digits)));
  const [id = 0] = ids;
  const finish = (result: Result, form: Pick<ParsedForm<unknown>, "refuse">): Response | FormReply =>
    result.ok ? stayOn(args, "/admin/run", { toast: "admin.saved" }) : form.refuse(result);

  if (intent === "delivered") {
    const form = parseForm(args, fields, deliveredSchema);
    return form.ok ? finish(await deliverStop(id, form.value, files.photo, driver), form) : form.reply;
  }
  if (intent === "failed") {
    const form = parseForm(args, fields, failureSchema);
    return form.ok ? finish(await failStop(id, form.value, driver), form) : form.reply;
  }
  if (intent !== "start") fail(400, "badRequest");
  const results: Result[] = [];
  for (const orderId of ids.slice(0, BOARD_SIZE)) results.push(await startStop(orderId, driver));
  return finish(results.find(({ ok }) => !ok) ?? done, { refuse: (refusal) => refuseForm(args, fields, refusal) });
}

export default function RunRoute({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return <RunPage run={loaderData} lastResult={actionData} />;
}
