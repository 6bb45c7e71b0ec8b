import { randomUUID } from "node:crypto";
import { createContext, createCookieSessionStorage, type MiddlewareFunction, type SessionStorage } from "react-router";
import { getToast, toastMiddleware as remixToastMiddleware, setToast } from "remix-toast/middleware";
import type { Toast } from "~/components/layout/shell-data";
import type { RouteArgs } from "./connection";
import { PERSONAL_COOKIES, signedCookie } from "./cookies";

const LIFE_SECONDS = 60;
const LONGEST_MESSAGE = 300;
/** React Router answers a script's request with 202 where it would redirect a browser. */
const REDIRECT_STATUSES = [202, 302, 303];

const hasNewToast = createContext(false);

/** Ours, because remix-toast's own is signed with a public secret. It also leaves no empty cookie behind. */
function toastStorage(): SessionStorage {
  const storage = createCookieSessionStorage({ cookie: signedCookie(PERSONAL_COOKIES.toast, LIFE_SECONDS) });
  return {
    ...storage,
    commitSession: (session) =>
      Object.keys(session.data).length > 0 ? storage.commitSession(session) : storage.destroySession(session),
  };
}

export const toastMiddleware: MiddlewareFunction<Response> = (args, next) => {
  const { context } = args;
  const handOnUnseenToast = async (): Promise<Response> => {
    const response = await next();
    const isUnseen = REDIRECT_STATUSES.includes(response.status) && !context.get(hasNewToast);
    if (isUnseen) setToast(context, getToast(context));
    return response;
  };
  return remixToastMiddleware({ customSession: toastStorage() })(args, handOnUnseenToast) as Promise<Response>;
};

/** Shows on the next page, so the answer must be a redirect. */
export function showToast({ context }: RouteArgs, message: string, type: Toast["type"] = "success"): void {
  context.set(hasNewToast, true);
  setToast(context, { id: randomUUID(), type, message: message.slice(0, LONGEST_MESSAGE) });
}

export function currentToast({ context }: RouteArgs): Toast | undefined {
  const toast = getToast(context);
  return toast ? { id: String(toast.id), type: toast.type, message: toast.message } : undefined;
}
