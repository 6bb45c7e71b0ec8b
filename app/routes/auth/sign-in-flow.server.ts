import type { ParseKeys } from "i18next";
import type { RouteArgs } from "~/.server/web/connection";
import { toastRefusal } from "~/.server/web/forms";
import { localPath, queryOf, redirectTo } from "~/.server/web/respond";
import { optionalSession, signedInHeaders } from "~/.server/web/session";
import { BUY_NOW_PATH } from "~/domain/checkout/choices";
import { revokeToken, type SignedIn } from "~/domain/customers/tokens.server";
import { completeAction, waitingLine } from "~/domain/workflows/account/waiting-actions.server";

const LONGEST_RETURN_QUERY = 2000;

const destination = (query: URLSearchParams): string => localPath(query.get("next")) ?? "/profile";

/** The query that carries the return path and any waiting action on to the next step, with that step's own. */
export function returnQueryOf(args: RouteArgs, own: Record<string, string> = {}): string {
  const carried = new URLSearchParams([...queryOf(args)].filter(([name]) => name === "next" || name === "waiting"));
  // It may have to fit in a cookie.
  const query = new URLSearchParams([
    ...(String(carried).length > LONGEST_RETURN_QUERY ? [] : carried),
    ...Object.entries(own),
  ]);
  return query.size > 0 ? `?${query}` : "";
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
  greeting: ParseKeys,
  returnQuery = returnQueryOf(args),
): Promise<Response> {
  const previous = optionalSession(args);
  if (previous) await revokeToken(previous.token);
  const headers = await signedInHeaders(token);

  const query = new URLSearchParams(returnQuery);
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
  if (waited.value.kind === "favorite")
    return redirectTo(args, destination(query), { headers, toast: "favorites.added" });
  // Losing a password is bigger news than a cart.
  const news = greeting === "code.secured" ? greeting : undefined;
  return waited.value.kind === "buyNow"
    ? redirectTo(args, BUY_NOW_PATH, { headers, toast: news })
    : redirectTo(args, "/cart", { headers, toast: news ?? "cart.added" });
}
