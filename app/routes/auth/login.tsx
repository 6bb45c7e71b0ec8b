import type { ReactNode } from "react";
import { clientAddress } from "~/.server/web/connection";
import { type FormReply, readForm } from "~/.server/web/forms";
import { queryOf } from "~/.server/web/respond";
import type { AuthMode } from "~/components/auth/auth-forms";
import { AuthPage } from "~/components/auth/auth-page";
import type { PageHandle } from "~/components/layout/page-handle";
import { signInSchema } from "~/domain/customers/schemas";
import { signIn } from "~/domain/customers/sign-in.server";
import { channelStates } from "~/domain/messages/channels.server";
import type { Route } from "./+types/login";
import { finishSignIn, skipIfSignedIn } from "./sign-in-flow.server";

export const handle: PageHandle<AuthMode> = { typedForm: (mode) => mode };

export function loader(args: Route.LoaderArgs): AuthMode {
  skipIfSignedIn(args);
  return channelStates().sms === "off" || queryOf(args).get("with") === "password" ? "login" : "code";
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const form = await readForm(args, signInSchema);
  if (!form.ok) return form.reply;
  const signedIn = await signIn(form.value, clientAddress(args));
  return signedIn.ok ? finishSignIn(args, signedIn.value, "auth.welcomeBack") : form.refuse(signedIn);
}

export default function Login({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return <AuthPage mode={actionData ? "login" : loaderData} lastResult={actionData} />;
}
