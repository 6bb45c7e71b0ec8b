import { redirect } from "react-router";
import { localeOf } from "~/.server/web/i18n";
import { beginAuthorization, hasGoogle } from "~/domain/customers/google.server";
import type { Route } from "./+types/google";
import { attemptCookie, backToLogin, callbackUrl } from "./google-cookies.server";
import { returnQueryOf, skipIfSignedIn } from "./sign-in-flow.server";

/** Reached by a plain link. A form's redirect to Google would be stopped by the policy's `form-action`. */
export async function loader(args: Route.LoaderArgs): Promise<Response> {
  skipIfSignedIn(args);
  const returnQuery = returnQueryOf(args);
  const begun = hasGoogle() ? await beginAuthorization(callbackUrl(args)) : undefined;
  if (!begun) return backToLogin(args, returnQuery);
  return attemptCookie.keep(redirect(begun.url), { challenge: begun.challenge, locale: localeOf(args), returnQuery });
}
