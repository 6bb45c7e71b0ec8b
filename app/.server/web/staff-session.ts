import { type Cookie, createContext, type MiddlewareFunction } from "react-router";
import { STAFF_SESSION_MINUTES, staffOfToken } from "~/domain/staff/sessions.server";
import type { Permission, StaffMember } from "~/domain/staff/staff";
import { may } from "~/domain/staff/staff";
import type { RouteArgs } from "./connection";
import { STAFF_COOKIE, signedCookie } from "./cookies";
import { toLogin } from "./drafts";
import { fail } from "./respond";

interface StaffSession {
  member: StaffMember;
  token: string;
}

const staffCookie = (): Cookie => signedCookie(STAFF_COOKIE, STAFF_SESSION_MINUTES * 60);

const staffContext = createContext<StaffSession | undefined>();
const guardedMember = createContext<StaffMember>();

/** A session stops opening pages this long before it ends, so that a form which is already open can be sent. */
const MINUTES_TO_SEND_A_FORM = 12 * 60;

export async function readStaffSession(request: Request): Promise<StaffSession | undefined> {
  const token: unknown = await staffCookie().parse(request.headers.get("Cookie"));
  const minutesToSpare = request.method === "POST" ? 0 : MINUTES_TO_SEND_A_FORM;
  const member = typeof token === "string" ? await staffOfToken(token, minutesToSpare) : undefined;
  return member && { member, token: String(token) };
}

export const staffSessionMiddleware: MiddlewareFunction<Response> = async ({ request, context }, next) => {
  context.set(staffContext, await readStaffSession(request));
  const response = await next();
  response.headers.set("Cache-Control", "private, no-store");
  return response;
};

export function optionalStaffSession({ context }: RouteArgs): StaffSession | undefined {
  return context.get(staffContext);
}

/** Sends anyone else to sign in, and then back here. */
export const staffGuard: MiddlewareFunction<Response> = async (args) => {
  const session = optionalStaffSession(args);
  if (!session) throw await toLogin(args, "/admin/login");
  args.context.set(guardedMember, session.member);
};

export function requirePermission(args: RouteArgs, permission: Permission): void {
  if (!may(currentStaff(args), permission)) fail(403, "forbidden");
}

/** For a layout route, whose pages then all need the permission. */
export const permissionGuard =
  (permission: Permission): MiddlewareFunction<Response> =>
  (args) =>
    requirePermission(args, permission);

/** For routes beneath the guard. Anywhere else it throws. */
export const currentStaff = ({ context }: RouteArgs): StaffMember => context.get(guardedMember);

export async function staffSignedInHeaders(token: string): Promise<HeadersInit> {
  return { "Set-Cookie": await staffCookie().serialize(token) };
}

export async function staffSignedOutHeaders(): Promise<HeadersInit> {
  return { "Set-Cookie": await staffCookie().serialize("", { maxAge: 0 }) };
}
