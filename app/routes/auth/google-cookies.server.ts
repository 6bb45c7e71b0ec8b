import { z } from "zod";
import type { RouteArgs } from "~/.server/web/connection";
import { signedCookie } from "~/.server/web/cookies";
import { toastRefusal } from "~/.server/web/forms";
import { redirectTo } from "~/.server/web/respond";
import { type Refusal, refuse } from "~/domain/shared/result";
import { LOCALES } from "~/i18n/locale";
import { returnQueryOf } from "./sign-in-flow.server";

// A sign-in's progress is kept in the browser, so that any instance of the shop can take its next step.

const LIFE_SECONDS = 15 * 60;

interface StepCookie<Value> {
  read(args: RouteArgs): Promise<Value | undefined>;
  /** Each of these two adds its header to the response, and returns the response. */
  keep(response: Response, value: Value): Promise<Response>;
  clear(response: Response): Promise<Response>;
}

function stepCookie<Value>(name: string, schema: z.ZodType<Value>): StepCookie<Value> {
  // The time is signed too, because a copied cookie ignores its Max-Age.
  const stamped = z.object({ value: schema, until: z.number().refine((until) => until > Date.now()) });
  const set = async (response: Response, value: unknown, maxAge: number): Promise<Response> => {
    response.headers.append("Set-Cookie", await signedCookie(name, maxAge).serialize(value));
    response.headers.set("Cache-Control", "no-store");
    return response;
  };
  return {
    read: async ({ request }) =>
      stamped.safeParse(await signedCookie(name, LIFE_SECONDS).parse(request.headers.get("Cookie"))).data?.value,
    keep: (response, value) => set(response, { value, until: Date.now() + LIFE_SECONDS * 1000 }, LIFE_SECONDS),
    clear: (response) => set(response, "", 0),
  };
}

/** While the browser is away at Google. */
export const attemptCookie = stepCookie(
  "google_attempt",
  z.object({
    challenge: z.object({ state: z.string(), nonce: z.string(), verifier: z.string() }),
    locale: z.enum(LOCALES),
    returnQuery: z.string().default(""),
  }),
);

const pendingSignUpSchema = z.object({
  identity: z.object({ sub: z.string(), email: z.string(), name: z.string() }),
  /** A phone that they gave, and that turned out to have an account. */
  takenPhone: z.string().optional(),
});

/** From Google's answer until it has an account to go with. */
export const pendingSignUpCookie = stepCookie("google_newcomer", pendingSignUpSchema);

export async function requirePendingSignUp(args: RouteArgs): Promise<z.output<typeof pendingSignUpSchema>> {
  const pending = await pendingSignUpCookie.read(args);
  if (pending) return pending;
  throw backToLogin(args, returnQueryOf(args));
}

export function backToLogin(args: RouteArgs, returnQuery: string, refusal: Refusal = refuse("googleFailed")): Response {
  toastRefusal(args, refusal);
  return redirectTo(args, `/login${returnQuery}`);
}

/** Google knows one address to return to, whatever the language. */
export const callbackUrl = ({ request }: RouteArgs): string => new URL("/auth/google/callback", request.url).href;
