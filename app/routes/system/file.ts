import { sendFile } from "~/.server/http/send-file";
import { optionalSession, sessionMiddleware } from "~/.server/http/session";
import { openUpload } from "~/domain/media/uploads.server";
import type { Route } from "./+types/file";

export const middleware: Route.MiddlewareFunction[] = [sessionMiddleware];

/** A private file, for the customer who sent it. To anyone else it does not exist. */
export async function loader(args: Route.LoaderArgs): Promise<Response> {
  const customer = optionalSession(args)?.customer;
  const part = /\/thumbnail\/?$/i.test(new URL(args.request.url).pathname) ? "thumbnail" : "file";
  return sendFile(args.request, customer && (await openUpload(customer.id, args.params.fileId, part)));
}
