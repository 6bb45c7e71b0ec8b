import { clientAddress, type RouteArgs } from "~/.server/http/connection";
import { toastRefusal } from "~/.server/http/forms";
import { localPath, queryOf, redirectTo } from "~/.server/http/respond";
import { optionalSession, signedInHeaders } from "~/.server/http/session";
import { revokeToken, type SignedIn } from "~/domain/customers/tokens.server";
import { completeAction, holdAction, type WaitingAction } from "~/domain/customers/waiting-actions.server";

const destination = (args: RouteArgs): string => localPath(queryOf(args).get("next")) ?? "/profile";

/** Keeps what a visitor pressed, and sends them to sign in. `next` is the page where they pressed it. */
export async function signInFirst(args: RouteArgs, action: WaitingAction, next: string): Promise<Response> {
  const ticket = await holdAction(action, clientAddress(args));
  return redirectTo(args, `/login?${new URLSearchParams(ticket.ok ? { next, waiting: ticket.value } : { next })}`);
}

/** The loader of the login and registration pages. */
export function skipIfSignedIn(args: RouteArgs): null {
  if (optionalSession(args)) throw redirectTo(args, destination(args));
  return null;
}

/** Sets the cookie, carries out any waiting action, and moves on. */
export async function finishSignIn(
  args: RouteArgs,
  { customerId, token }: SignedIn,
  greeting: "auth.welcomeBack" | "auth.welcome",
): Promise<Response> {
  const previous = optionalSession(args);
  if (previous) await revokeToken(previous.token);
  const headers = await signedInHeaders(token);

  const ticket = queryOf(args).get("waiting");
  const waited = ticket ? await completeAction(ticket, customerId) : undefined;
  if (!waited) return redirectTo(args, destination(args), { headers, toast: greeting });
  if (!waited.result.ok) {
    toastRefusal(args, waited.result);
    return redirectTo(args, destination(args), { headers });
  }
  return waited.action.kind === "addToCart"
    ? redirectTo(args, "/cart", { headers, toast: "cart.added" })
    : redirectTo(args, destination(args), { headers, toast: "favorites.added" });
}
