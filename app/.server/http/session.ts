import { type Cookie, createContext, type MiddlewareFunction } from "react-router";
import type { Customer } from "~/domain/customers/customer";
import type { Session } from "~/domain/customers/profile.server";
import { customerOfToken, TOKEN_LIFE_MINUTES } from "~/domain/customers/tokens.server";
import type { RouteArgs } from "./connection";
import { PERSONAL_COOKIES, signedCookie } from "./cookies";
import { toLogin } from "./respond";

const sessionCookie = (): Cookie => signedCookie(PERSONAL_COOKIES.session, TOKEN_LIFE_MINUTES.session * 60);
const sessionContext = createContext<Session | undefined>();

export const sessionMiddleware: MiddlewareFunction<Response> = async ({ request, context }, next) => {
  const token: unknown = await sessionCookie().parse(request.headers.get("Cookie"));
  const customer = typeof token === "string" ? await customerOfToken(token) : undefined;
  context.set(sessionContext, customer && { customer, token: String(token) });

  const response = await next();
  if (!response.headers.has("Cache-Control")) {
    // A shared phone must not show the last customer's pages from its history.
    response.headers.set("Cache-Control", customer || request.method !== "GET" ? "private, no-store" : "no-cache");
  }
  return response;
};

export function optionalSession({ context }: RouteArgs): Session | undefined {
  return context.get(sessionContext);
}

/** Sends a visitor to sign in, and then back here. */
export function requireSession(args: RouteArgs): Session {
  const session = optionalSession(args);
  if (session) return session;
  throw toLogin(args, "/login");
}

export function requireCustomer(args: RouteArgs): Customer {
  return requireSession(args).customer;
}

export async function signedInHeaders(token: string): Promise<HeadersInit> {
  return { "Set-Cookie": await sessionCookie().serialize(token), "Cache-Control": "no-store" };
}

export async function signedOutHeaders(): Promise<HeadersInit> {
  return { "Set-Cookie": await sessionCookie().serialize("", { maxAge: 0 }) };
}
