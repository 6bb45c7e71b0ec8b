import { stat } from "node:fs/promises";
import { parse } from "cookie";
import { createContext } from "react-router";
import { decrypt, encrypt, keyFor } from "~/.server/platform/encryption";
import { SHARED_FORM_KEY } from "~/components/ui/navigation";
import type { Upload } from "~/domain/media/posted-file";
import { answerClaim, claim, releaseClaim } from "~/domain/rate-limits/claims.server";
import { fingerprint } from "~/domain/shared/secrets.server";
import type { RouteArgs } from "./connection";
import { PERSONAL_COOKIES, STAFF_COOKIE } from "./cookies";

// A post is claimed before its action runs. A repeat of it waits for the first one's answer, and gets that.

/** Long enough for a dropped connection to come back. */
const REPLAY_MINUTES = 10;
/** A cached page gives everyone one key, so only a quick repeat can be told from a second, deliberate post. */
const SHARED_REPLAY_MINUTES = 1 / 6;
/** Nobody can guess a key this long, so it needs no session to say whose it is. */
const SECRET_KEY_LENGTH = 32;

interface PostClaims {
  /** `secret` encrypts the answer, which can hold a session's cookie. Only the same post can make it again. */
  own?: { key: string; secret: Buffer; minutes: number };
  replay?: Response;
  /** Released when the request ends. */
  locks: string[];
}

interface StoredAnswer {
  status: number;
  headers: [string, string][];
  body: string;
  /** A page, unlike a redirect, is shown again only to the sessions that it was made for. */
  sessions?: string;
}

export const postClaims = createContext<PostClaims>();

function sessionsOf({ request }: RouteArgs): string {
  const cookies = parse(request.headers.get("Cookie") ?? "");
  return [PERSONAL_COOKIES.session, STAFF_COOKIE].map((name) => cookies[name] ?? "").join("");
}

/** Returns the first answer, if this post repeats one: the same key, URL and contents. One with no key never does. */
export async function claimPost(
  args: RouteArgs,
  fields: FormData,
  files: Partial<Record<string, Upload>>,
): Promise<Response | undefined> {
  const formKey = args.request.headers.get("Idempotency-Key") ?? String(fields.get("formKey") ?? "");
  const sender = formKey.length >= SECRET_KEY_LENGTH ? "anyone" : sessionsOf(args);
  if (!formKey || !sender) return undefined;

  const sizes = Object.entries(files)
    .sort()
    .map(async ([name, file]) => [name, typeof file === "object" ? (await stat(file.path)).size : file]);
  const post = JSON.stringify([formKey, sender, args.request.url, [...fields], await Promise.all(sizes)]);
  const secret = keyFor(post);
  const key = fingerprint(secret.toString("hex"));

  const claims = args.context.get(postClaims);
  const stored = await claim(key);
  if (stored) claims.replay = await readAnswer(args, stored, secret);
  else claims.own = { key, secret, minutes: formKey === SHARED_FORM_KEY ? SHARED_REPLAY_MINUTES : REPLAY_MINUTES };
  return claims.replay;
}

async function readAnswer(args: RouteArgs, stored: string, secret: Buffer): Promise<Response | undefined> {
  const answer = await decrypt<StoredAnswer>(stored, secret);
  if (!answer || (answer.sessions ?? sessionsOf(args)) !== sessionsOf(args)) return undefined;
  return new Response(answer.body || null, answer);
}

/** Keeps a success for its repeats. A refusal changed nothing, so its repeat runs afresh. */
export async function settleClaims(args: RouteArgs, response: Response | undefined): Promise<void> {
  if (!response || response.status >= 400) runAgainOnRepeat(args);
  const { own, locks } = args.context.get(postClaims);
  for (const key of locks) await releaseClaim(key);
  if (!own || !response) return;

  const { status, headers } = response;
  const sessions = status === 200 ? sessionsOf(args) : undefined;
  const answer: StoredAnswer = { status, headers: [...headers], body: await response.clone().text(), sessions };
  await answerClaim(own.key, await encrypt(answer, own.secret), own.minutes);
}

/** For a post that is not refused, and yet does none of its form's work. */
export function runAgainOnRepeat({ context }: RouteArgs): void {
  const claims = context.get(postClaims);
  if (claims.own) claims.locks.push(claims.own.key);
  claims.own = undefined;
}

/** Keeps other posts that name this record waiting, until this one is answered. */
export async function lockRecord({ context }: RouteArgs, record: string): Promise<void> {
  await claim(record);
  context.get(postClaims).locks.push(record);
}
