import { redirect } from "react-router";
import { clientAddress, type RouteArgs } from "~/.server/http/connection";
import { localeOf } from "~/.server/http/i18n";
import { pathAndQuery, queryOf, redirectTo } from "~/.server/http/respond";
import { type GoogleIdentity, identify, phoneWithSameEmail, signInWithGoogle } from "~/domain/customers/google.server";
import { DEFAULT_LOCALE } from "~/domain/text/locale";
import { localizePath } from "~/i18n/paths";
import type { Route } from "./+types/google-callback";
import { attemptCookie, backToLogin, callbackUrl, newcomerCookie } from "./google-cookies.server";
import { finishSignIn } from "./sign-in-flow.server";

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  const attempt = await attemptCookie.read(args);
  if (!attempt) return backToLogin(args, "");
  const { challenge, locale, errand } = attempt;
  // Only the URL decides a page's language, so an Arabic reader moves to this one's twin first.
  if (locale !== DEFAULT_LOCALE && localeOf(args) !== locale) {
    return redirect(localizePath(locale, pathAndQuery(args.request)));
  }

  const query = queryOf(args);
  // They pressed Cancel, which needs no apology.
  if (query.get("error") === "access_denied") return attemptCookie.clear(redirectTo(args, `/login${errand}`));
  const identity = await identify(new URL(`${callbackUrl(args)}?${query}`), challenge, clientAddress(args));
  return attemptCookie.clear(
    identity.ok ? await admit(args, identity.value, errand) : backToLogin(args, errand, identity),
  );
}

async function admit(args: RouteArgs, identity: GoogleIdentity, errand: string): Promise<Response> {
  const signedIn = await signInWithGoogle(identity);
  if (signedIn) return finishSignIn(args, signedIn, "auth.welcomeBack", errand);
  const step = (await phoneWithSameEmail(identity)) ? "link" : "phone";
  return newcomerCookie.keep(redirectTo(args, `/auth/google/${step}${errand}`), { identity });
}
