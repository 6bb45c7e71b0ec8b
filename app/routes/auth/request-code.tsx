import type { ReactNode } from "react";
import { clientAddress } from "~/.server/web/connection";
import type { FormReply } from "~/.server/web/forms";
import { readForm, toastRefusal } from "~/.server/web/forms";
import { localeOf } from "~/.server/web/i18n";
import { queryOf, redirectTo, stayOn } from "~/.server/web/respond";
import { AuthPage } from "~/components/auth/auth-page";
import type { PageHandle } from "~/components/layout/page-handle";
import { requestCode } from "~/domain/customers/request-reset.server";
import { resetCodeRequestSchema } from "~/domain/customers/schemas";
import { channelStates } from "~/domain/messages/channels.server";
import { isSecret } from "~/domain/shared/secrets.server";
import type { Route } from "./+types/request-code";
import { returnQueryOf } from "./sign-in-flow.server";

export const handle: PageHandle = { typedForm: "code" };

export function loader(args: Route.LoaderArgs): null {
  if (channelStates().sms === "off") throw redirectTo(args, `/login${returnQueryOf(args)}`);
  return null;
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  loader(args);
  const form = await readForm(args, resetCodeRequestSchema);
  if (!form.ok) return form.reply;
  const ticket = await requestCode("signInCode", form.value.phone, {
    locale: localeOf(args),
    clientAddress: clientAddress(args),
  });
  const earlier = queryOf(args).get("again");
  // The codes that were sent already are still good, so their page stays.
  if (!ticket.ok && earlier && isSecret(earlier)) {
    toastRefusal(args, ticket);
    return stayOn(args, `/login/code/${earlier}${returnQueryOf(args)}`);
  }
  if (!ticket.ok) return form.refuse(ticket);
  return redirectTo(args, `/login/code/${ticket.value}${returnQueryOf(args)}`, {
    toast: queryOf(args).has("again") ? "code.resent" : undefined,
  });
}

export default function RequestCode({ actionData }: Route.ComponentProps): ReactNode {
  return <AuthPage mode="code" lastResult={actionData} />;
}
