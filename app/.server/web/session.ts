import { type Cookie, createContext, type MiddlewareFunction } from "react-router";
import type { Customer } from "~/domain/customers/customer";
import type { Session } from "~/domain/customers/profile.server";
import { customerOfToken, TOKEN_LIFE_MINUTES } from "~/domain/customers/tokens.server";
import { saveWaitingAction, type WaitingAction } from "~/domain/workflows/account/waiting-actions.server";
import type { RouteArgs } from "./connection";
import { clientAddress, connectionContext } from "./connection";
import { PERSONAL_COOKIES, signedCookie } from "./cookies";
import { toLogin } from "./drafts";
import { redirectTo } from "./respond";

const sessionCookie = (): Cookie => signedCookie(PERSONAL_COOKIES.session, TOKEN_LIFE_MINUTES.session * 60);
const sessionContext = createContext<Session | undefined>();
const guardedSession = createContext<Session>();

export const sessionMiddleware: MiddlewareFunction<Response> = async ({ request, context }, next) => {
  const token: unknown = await sessionCookie().parse(request.headers.get("Cookie"));
  const customer = typeof token === "string" ? await customerOfToken(token) : undefined;
  context.set(sessionContext, customer && { customer, token: String(token) });

  const response = await next();
  if (!response.headers.has("Cache-Control")) {
    // From its history, a shared phone must not show the last customer's pages, nor any phone a form whose key is spent.
    response.headers.set("Cache-Control", context.get(connectionContext).isShared ? "no-cache" : "private, no-store");
  }
  return response;
};

export function optionalSession({ context }: RouteArgs): Session | undefined {
  return context.get(sessionContext);
}

/** Sends a visitor to sign in, and then back here. */
export const signInGuard: MiddlewareFunction<Response> = async (args) => {
  const session = optionalSession(args);
  if (!session) throw await toLogin(args, "/login");
  args.context.set(guardedSession, session);
};

/** For routes beneath the guard. Anywhere else it throws, even for someone who is signed in. */
export const currentSession = ({ context }: RouteArgs): Session => context.get(guardedSession);
export const currentCustomer = (args: RouteArgs): Customer => currentSession(args).customer;

export async function signedInHeaders(token: string): Promise<HeadersInit> {
  return { "Set-Cookie": await sessionCookie().serialize(token), "Cache-Control": "no-store" };
}

export async function signedOutHeaders(): Promise<HeadersInit> {
  return { "Set-Cookie": await sessionCookie().serialize("", { maxAge: 0 }) };
}

/** Keeps what a visitor pressed, and sends them to sign in. `next` is the page where they pressed it. */
export async function signInFirst(args: RouteArgs, action: WaitingAction, next: string): Promise<Response> {
  const ticket = await saveWaitingAction(action, clientAddress(args));
  return redirectTo(args, `/login?${new URLSearchParams(ticket.ok ? { next, waiting: ticket.value } : { next })}`);
}
