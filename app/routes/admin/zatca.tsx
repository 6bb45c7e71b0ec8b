import type { ReactNode } from "react";
import { readBody } from "~/.server/web/body";
import type { FormReply } from "~/.server/web/forms";
import { parseForm, refusalMessage, toastRefusal } from "~/.server/web/forms";
import { countParam, idParam, pathAndQuery, stayOn } from "~/.server/web/respond";
import type { ZatcaPageData } from "~/components/admin/zatca/zatca-page";
import { ZatcaPage } from "~/components/admin/zatca/zatca-page";
import type { PageHandle } from "~/components/layout/page-handle";
import { getSettings } from "~/domain/settings/settings.server";
import { refuse } from "~/domain/shared/result";
import { sellerOf } from "~/domain/zatca/document";
import { disconnect, onboard, renew } from "~/domain/zatca/onboarding.server";
import { otpSchema } from "~/domain/zatca/otp";
import { retryDocuments } from "~/domain/zatca/report.server";
import { dismissWarnings, documentsToSee, zatcaStatus } from "~/domain/zatca/status.server";
import type { Route } from "./+types/zatca";

export const handle: PageHandle<ZatcaPageData> = { typedForm: ({ seller }) => seller !== undefined && "otp" };

export { alwaysRevalidate as shouldRevalidate } from "~/components/forms/revalidation";

export async function loader(args: Route.LoaderArgs): Promise<ZatcaPageData> {
  const status = await zatcaStatus();
  const { rows, ...paging } = await documentsToSee(countParam(args, "page") ?? 1);
  const problem = status.unit?.problem;
  return {
    status,
    documents: rows,
    paging,
    seller: sellerOf(await getSettings()),
    problem: problem && refusalMessage(args, refuse(problem)),
  };
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const { fields } = await readBody(args);
  const intent = fields.get("intent");
  if (intent === "onboard" || intent === "reconnect" || intent === "renew") {
    const form = parseForm(args, fields, otpSchema);
    if (!form.ok) return form.reply;
    const connected = await (intent === "renew"
      ? renew(form.value.otp)
      : onboard(form.value.otp, intent === "reconnect"));
    return connected.ok
      ? stayOn(args, "/admin/zatca", { toast: `admin.zatca.done.${connected.value ?? "renewed"}` })
      : form.refuse(connected);
  }
  if (intent === "disconnect") {
    const ended = await disconnect();
    if (!ended.ok) toastRefusal(args, ended);
    return stayOn(args, "/admin/zatca", { toast: ended.ok ? "admin.zatca.done.disconnected" : undefined });
  }
  if (intent === "retry") await retryDocuments();
  else await dismissWarnings(fields.get("dismiss") === "all" ? "all" : idParam(String(fields.get("dismiss"))));
  return stayOn(args, pathAndQuery(args.request), {
    toast: intent === "retry" ? "admin.outbox.retrying" : "admin.saved",
  });
}

export default function Zatca({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return <ZatcaPage {...loaderData} lastResult={actionData} />;
}
