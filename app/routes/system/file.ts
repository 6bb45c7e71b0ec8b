import { sendFile } from "~/.server/web/send-file";
import { optionalSession, sessionMiddleware } from "~/.server/web/session";
import { readStaffSession } from "~/.server/web/staff-session";
import { mayOpenFile } from "~/domain/orders/staff-orders.server";
import { openOrderedUpload, openUpload } from "~/domain/uploads/uploads.server";
import type { Route } from "./+types/file";

export const middleware: Route.MiddlewareFunction[] = [sessionMiddleware];

/** A private file, for its customer and, once it is on an order, for staff. To anyone else it does not exist. */
export async function loader(args: Route.LoaderArgs): Promise<Response> {
  const customer = optionalSession(args)?.customer;
  const part = /\/thumbnail\/?$/i.test(new URL(args.request.url).pathname) ? "thumbnail" : "file";
  const { request, params } = args;
  const own = customer && (await openUpload(customer.id, params.fileId, part));
  const member = own ? undefined : (await readStaffSession(request))?.member;
  const isForStaff = member && (await mayOpenFile(member, params.fileId));
  return sendFile(request, isForStaff ? await openOrderedUpload(params.fileId, part) : own);
}
