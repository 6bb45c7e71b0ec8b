import type { MiddlewareFunction } from "react-router";
import { isApiPath } from "~/i18n/paths";
import { isPlainForm, receiveForm } from "./body";
import type { RouteArgs } from "./connection";
import { connectionContext } from "./connection";
import { claimPost, postClaims, settleClaims } from "./post-claims";

/** Answers a form that is sent twice as it was answered the first time. No action needs to know. */
export const repeatMiddleware: MiddlewareFunction<Response> = async (args, next) => {
  const { request, context } = args;
  if (request.method !== "POST" || isApiPath(new URL(request.url).pathname)) return next();
  context.set(postClaims, { locks: [] });

  let response: Response | undefined;
  try {
    // Ahead of the guards, since the first post may have ended the session or deleted the record.
    response = (await claimPlainForm(args)) ?? (await next());
    return context.get(postClaims).replay ?? response;
  } finally {
    // The action's work stands, and its answer must get out even if it cannot be kept.
    await settleClaims(args, response).catch((err: unknown) =>
      context.get(connectionContext).log.error({ err }, "A post's answer was not kept"),
    );
  }
};

async function claimPlainForm({ request, context }: RouteArgs): Promise<Response | undefined> {
  if (!isPlainForm(request)) return undefined;
  // One that cannot be read is left for its action to refuse.
  const form = await receiveForm({ request: request.clone(), context }, {});
  return form.ok ? claimPost({ request, context }, form.value.fields, {}) : undefined;
}
