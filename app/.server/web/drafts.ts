import { type Cookie, createContext, type MiddlewareFunction } from "react-router";
import type { ShellData } from "~/components/layout/shell-data";
import { PICTURE_BYTES } from "~/domain/media/posted-file";
import type { FormValues } from "~/domain/shared/fields";
import { findFormDraft, saveFormDraft, WAITING_MINUTES } from "~/domain/workflows/account/waiting-actions.server";
import { localizePath } from "~/i18n/paths";
import { readBody, receiveForm } from "./body";
import type { RouteArgs } from "./connection";
import { clientAddress } from "./connection";
import { PERSONAL_COOKIES, signedCookie } from "./cookies";
import { PASSWORD_FIELDS, plainFields } from "./forms";
import { translator } from "./i18n";
import { runAgainOnRepeat } from "./post-claims";
import { localPath, pathAndQuery, queryOf, redirectTo } from "./respond";
import { showToast } from "./toast";

// What was typed in a form whose page is left: to log in again, to change language, or by another detour.

interface DraftTicket {
  ticket: string;
  /** The English path and query of the form's page. */
  page: string;
}

const draftCookie = (): Cookie => signedCookie(PERSONAL_COOKIES.draft, WAITING_MINUTES * 60);
const newTicket = createContext<DraftTicket | null>(null);

const ticketOf = ({ request }: RouteArgs): Promise<DraftTicket | null> =>
  draftCookie().parse(request.headers.get("Cookie"));

/** Sets the cookie of a new draft, and clears that of one whose page has shown it or been posted. */
export const draftMiddleware: MiddlewareFunction<Response> = async (args, next) => {
  const response = await next();
  const kept = args.context.get(newTicket);
  if (kept) response.headers.append("Set-Cookie", await draftCookie().serialize(kept));
  else if (response.status === 200 || args.request.method === "POST") {
    const [page] = (await ticketOf(args))?.page.split("?") ?? [];
    const isSpent = page === localizePath("en", new URL(args.request.url).pathname);
    if (isSpent) response.headers.append("Set-Cookie", await draftCookie().serialize("", { maxAge: 0 }));
  }
  return response;
};

/** Has `page` start with these values the next time that it is shown. Passwords and files are not kept. */
export async function keepDraft(args: RouteArgs, fields: FormData, page: string): Promise<void> {
  if (!fields.has("formId")) return;
  const values: FormValues = {};
  for (const [name, value] of plainFields(fields)) {
    const earlier = values[name];
    if (!PASSWORD_FIELDS.includes(name))
      values[name] = earlier === undefined ? String(value) : [earlier, String(value)].flat();
  }
  const saved = await saveFormDraft(values, clientAddress(args));
  if (saved.ok) args.context.set(newTicket, { ticket: saved.value, page: localizePath("en", page) });
}

export async function currentDraft(args: RouteArgs): Promise<ShellData["draft"]> {
  const kept = await ticketOf(args);
  const values = kept && (await findFormDraft(kept.ticket));
  return kept && values ? { page: kept.page, values } : undefined;
}

/** The fields of a detour button. Where it posts its page's form, that is kept, and its own are in the query. */
export async function readDetour(args: RouteArgs): Promise<FormData> {
  const { fields } = await readBody(args);
  const query = queryOf(args);
  const page = localPath(query.get("from"));
  if (!page) return fields;
  await keepDraft(args, fields, page);
  const own = new FormData();
  for (const [name, value] of query) own.append(name, value);
  return own;
}

/** Sends someone to a login page, and then back here. A form that they were posting is kept, and they are told. */
export async function toLogin(args: RouteArgs, loginPath: string): Promise<Response> {
  const here = pathAndQuery(args.request);
  if (args.request.method === "POST") {
    runAgainOnRepeat(args);
    // No field has this name. It only makes room to read past a picture.
    const form = await receiveForm(args, { "": PICTURE_BYTES });
    if (form.ok) await keepDraft(args, form.value.fields, here);
    showToast(args, translator(args)("problems.signedOut"), "error");
  }
  return redirectTo(args, `${loginPath}?${new URLSearchParams({ next: here })}`);
}
