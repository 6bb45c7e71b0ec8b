import type { ReactNode } from "react";
import { clientAddress, type RouteArgs } from "~/.server/web/connection";
import { type FormReply, readForm } from "~/.server/web/forms";
import { localeOf } from "~/.server/web/i18n";
import { queryOf, redirectTo } from "~/.server/web/respond";
import { AskTheShopPage, ForgotPasswordPage, type ResetOffer } from "~/components/auth/forgot-password-page";
import type { PageHandle } from "~/components/layout/page-handle";
import { requestCode, requestResetLink } from "~/domain/customers/request-reset.server";
import { resetCodeRequestSchema, resetLinkRequestSchema } from "~/domain/customers/schemas";
import { channelStates } from "~/domain/messages/channels.server";
import { CHANNELS } from "~/domain/messages/message";
import type { Route } from "./+types/forgot-password";
import { returnQueryOf } from "./sign-in-flow.server";

export const handle: PageHandle<ResetOffer | null> = { typedForm: (offer) => offer !== null && "forgot" };

export function loader(args: RouteArgs): ResetOffer | null {
  const states = channelStates();
  const query = queryOf(args);
  const channels = CHANNELS.filter((channel) => states[channel] !== "off");
  const chosen = channels.find((channel) => channel === query.get("by")) ?? channels[0];
  if (!chosen) return null;
  return { channels, chosen, isPrinted: states[chosen] === "log", isSent: chosen === "email" && query.has("sent") };
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const chosen = loader(args)?.chosen;
  const requester = { locale: localeOf(args), clientAddress: clientAddress(args) };
  if (!chosen) return redirectTo(args, "/forgot-password");

  if (chosen === "sms") {
    const form = await readForm(args, resetCodeRequestSchema);
    if (!form.ok) return form.reply;
    const ticket = await requestCode("resetCode", form.value.phone, requester);
    return ticket.ok ? redirectTo(args, `/forgot-password/${ticket.value}${returnQueryOf(args)}`) : form.refuse(ticket);
  }
  const form = await readForm(args, resetLinkRequestSchema);
  if (!form.ok) return form.reply;
  const requested = await requestResetLink(form.value.email, requester);
  return requested.ok
    ? redirectTo(args, `/forgot-password${returnQueryOf(args, { by: "email", sent: "1" })}`)
    : form.refuse(requested);
}

export default function ForgotPassword({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return loaderData ? <ForgotPasswordPage offer={loaderData} lastResult={actionData} /> : <AskTheShopPage />;
}
