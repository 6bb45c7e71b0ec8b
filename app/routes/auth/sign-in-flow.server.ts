import { clientAddress, type RouteArgs } from "~/.server/http/connection";
import { toastRefusal } from "~/.server/http/forms";
import { localPath, queryOf, redirectTo } from "~/.server/http/respond";
import { optionalSession, signedInHeaders } from "~/.server/http/session";
import { revokeToken, type SignedIn } from "~/domain/customers/tokens.server";
import { completeAction, holdAction, type WaitingAction, waitingLine } from "~/domain/customers/waiting-actions.server";

const LONGEST_ERRAND = 2000;

const destination = (query: URLSearchParams): string => localPath(query.get("next")) ?? "/profile";

/** The query that carries the return path and any waiting action on to the next step, with that step's own. */
export function errandOf(args: RouteArgs, own: Record<string, string> = {}): string {
  const carried = new URLSearchParams([...queryOf(args)].filter(([name]) => name === "next" || name === "waiting"));
  // It may have to fit in a cookie.
  const query = new URLSearchParams([
    ...(String(carried).length > LONGEST_ERRAND ? [] : carried),
    ...Object.entries(own),
  ]);
  return query.size > 0 ? `?${query}` : "";
}

/** Keeps what a visitor pressed, and sends them to sign in. `next` is the page where they pressed it. */
export async function signInFirst(args: RouteArgs, action: WaitingAction, next: string): Promise<Response> {
  const ticket = await holdAction(action, clientAddress(args));
  return redirectTo(args, `/login?${new URLSearchParams(ticket.ok ? { next, waiting: ticket.value } : { next })}`);
}

/** The loader of the login and registration pages. */
export function skipIfSignedIn(args: RouteArgs): null {
  if (optionalSession(args)) throw redirectTo(args, destination(queryOf(args)));
  return null;
}

/** Sets the cookie, carries out any waiting action, and moves on. */
export async function finishSignIn(
  args: RouteArgs,
  { customerId, token }: SignedIn,
  greeting: "auth.welcomeBack" | "auth.welcome" | "password.changed",
  errand = errandOf(args),
): Promise<Response> {
  const previous = optionalSession(args);
  if (previous) await revokeToken(previous.token);
  const headers = await signedInHeaders(token);

  const query = new URLSearchParams(errand);
  const ticket = query.get("waiting");
  if (!ticket) return redirectTo(args, destination(query), { headers, toast: greeting });
  const waited = await completeAction(ticket, customerId);
  if (!waited.ok) {
    toastRefusal(args, waited);
    // The product's form reads the ticket, and comes back with all that was chosen.
    const line = await waitingLine(ticket);
    return redirectTo(args, line ? `/products/${line.productId}?waiting=${ticket}` : destination(query), { headers });
  }
  if (!waited.value) return redirectTo(args, destination(query), { headers, toast: greeting });
  return waited.value.kind === "addToCart"
    ? redirectTo(args, "/cart", { headers, toast: "cart.added" })
    : redirectTo(args, destination(query), { headers, toast: "favorites.added" });
}
