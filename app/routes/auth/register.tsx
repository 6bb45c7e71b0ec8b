import type { ReactNode } from "react";
import { clientAddress } from "~/.server/web/connection";
import { type FormReply, readForm } from "~/.server/web/forms";
import { AuthPage } from "~/components/auth/auth-page";
import type { PageHandle } from "~/components/layout/page-handle";
import { register } from "~/domain/customers/register.server";
import { registrationSchema } from "~/domain/customers/schemas";
import { phoneDoubt } from "~/domain/shared/phone";
import type { Route } from "./+types/register";
import { finishSignIn } from "./sign-in-flow.server";

export const handle: PageHandle = { typedForm: "register" };

export { skipIfSignedIn as loader } from "./sign-in-flow.server";

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const form = await readForm(args, registrationSchema);
  if (!form.ok) return form.reply;
  const question = form.askOnce(phoneDoubt(form.value.phone));
  if (question) return question;

  const registered = await register(form.value, clientAddress(args));
  return registered.ok ? finishSignIn(args, registered.value, "auth.welcome") : form.refuse(registered);
}

export default function Register({ actionData }: Route.ComponentProps): ReactNode {
  return <AuthPage mode="register" lastResult={actionData} />;
}
