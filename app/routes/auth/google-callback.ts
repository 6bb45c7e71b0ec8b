import { redirect } from "react-router";
import { clientAddress, type RouteArgs } from "~/.server/web/connection";
import { localeOf } from "~/.server/web/i18n";
import { pathAndQuery, queryOf, redirectTo } from "~/.server/web/respond";
import { type GoogleIdentity, identify, phoneWithSameEmail, signInWithGoogle } from "~/domain/customers/google.server";
import { DEFAULT_LOCALE } from "~/i18n/locale";
import { localizePath } from "~/i18n/paths";
import type { Route } from "./+types/google-callback";
import { attemptCookie, backToLogin, callbackUrl, pendingSignUpCookie } from "./google-cookies.server";
import { finishSignIn } from "./sign-in-flow.server";

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  const attempt = await attemptCookie.read(args);
  if (!attempt) return backToLogin(args, "");
  const { challenge, locale, returnQuery } = attempt;
  // Only the URL decides a page's language, so an Arabic reader moves to this one's twin first.
  if (locale !== DEFAULT_LOCALE && localeOf(args) !== locale) {
    return redirect(localizePath(locale, pathAndQuery(args.request)));
  }

  const query = queryOf(args);
  // They pressed Cancel, which needs no apology.
  if (query.get("error") === "access_denied") return attemptCookie.clear(redirectTo(args, `/login${returnQuery}`));
  const identity = await identify(new URL(`${callbackUrl(args)}?${query}`), challenge, clientAddress(args));
  return attemptCookie.clear(
    identity.ok ? await admit(args, identity.value, returnQuery) : backToLogin(args, returnQuery, identity),
  );
}

async function admit(args: RouteArgs, identity: GoogleIdentity, returnQuery: string): Promise<Response> {
  const signedIn = await signInWithGoogle(identity);
  if (signedIn) return finishSignIn(args, signedIn, "auth.welcomeBack", returnQuery);
  const step = (await phoneWithSameEmail(identity)) ? "link" : "phone";
  return pendingSignUpCookie.keep(redirectTo(args, `/auth/google/${step}${returnQuery}`), { identity });
}
