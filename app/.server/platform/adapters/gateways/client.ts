import { createHash, timingSafeEqual } from "node:crypto";
import { z } from "zod";
import { isInTransaction } from "../../db/database";
import { scrub } from "../../logger";

const TIME_LIMIT_MS = 10_000;

/** Its message is safe to log and to show to staff. */
export class GatewayError extends Error {
  constructor(
    message: string,
    readonly status?: number,
    /** The gateway's own words. They can quote the buyer, so they are shown only for a call that named none. */
    readonly reason?: string,
  ) {
    super(message);
  }

  /** The gateway understood the request and refused it, so sending it again would change nothing. */
  get isFinal(): boolean {
    return FINAL_STATUSES.includes(this.status ?? 0);
  }
}

const FINAL_STATUSES = [400, 402, 404, 409, 422];
const LONGEST_REASON = 300;

/** Moyasar lists its complaints by field, and Tamara by code. */
const errorSchema = z.object({
  message: z.string().nullish(),
  error: z.string().optional().catch(undefined),
  errors: z
    .union([
      z.array(z.object({ error_code: z.string() }).transform(({ error_code }) => error_code)),
      z
        .record(z.string(), z.array(z.string()))
        .transform((byField) => Object.entries(byField).map(([field, texts]) => `${field}: ${texts.join(", ")}`)),
    ])
    .catch([]),
});

async function reasonOf(response: Response): Promise<string | undefined> {
  const {
    message,
    error,
    errors = [],
  } = errorSchema.safeParse(await response.json().catch(() => undefined)).data ?? {};
  const parts = new Set([message ?? error ?? [], errors].flat());
  return (
    scrub([...parts].join("; "))
      .replace(/\p{Cc}+/gu, " ")
      .slice(0, LONGEST_REASON) || undefined
  );
}

interface Call<Answer> {
  body?: object;
  answer?: z.ZodType<Answer>;
  timeLimitMs?: number;
}

type Client = <Answer = unknown>(method: "GET" | "POST" | "PUT", path: string, call?: Call<Answer>) => Promise<Answer>;

/** Ids come back to us in paths, and shoppers are sent to the URL. */
export const gatewayId = z.string().regex(/^[\w-]{1,100}$/);
export const hostedUrl = z.url({ protocol: /^https?$/ });

/** Never retries. Only the caller knows whether a repeat could move money twice. */
export function jsonClient(baseUrl: string, authorization: string): Client {
  return async <Answer>(method: string, path: string, call: Call<Answer> = {}): Promise<Answer> => {
    if (isInTransaction()) throw new Error("A gateway is called inside a transaction");
    const { body, answer, timeLimitMs = TIME_LIMIT_MS } = call;
    const failure = (reason: string): GatewayError => new GatewayError(`${method} ${path}: ${reason}`);
    const noAnswer = (error: Error): never => {
      throw failure(error.name === "TimeoutError" ? "timed out" : "no connection");
    };

    const response = await fetch(baseUrl + path, {
      method,
      headers: { Authorization: authorization, Accept: "application/json", "Content-Type": "application/json" },
      body: body && JSON.stringify(body),
      // A redirect could carry the buyer's details to another host.
      redirect: "manual",
      signal: AbortSignal.timeout(timeLimitMs),
    }).catch(noAnswer);
    const { status } = response;
    if (!response.ok) throw new GatewayError(`${method} ${path}: HTTP ${status}`, status, await reasonOf(response));
    const text = await response.text().catch(noAnswer);

    try {
      const json = JSON.parse(text);
      return answer ? answer.parse(json) : json;
    } catch {
      throw failure("unreadable answer");
    }
  };
}

const digest = (text: string): Buffer => createHash("sha256").update(text).digest();

/** Takes as long whatever was sent. */
export const isSameSecret = (sent: string, secret: string): boolean => timingSafeEqual(digest(sent), digest(secret));
