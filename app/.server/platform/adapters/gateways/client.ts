import { z } from "zod";
import { isInTransaction } from "../../db/database";

const TIME_LIMIT_MS = 10_000;

/** Its message is safe to log and to show to staff. A gateway's own message is left out: it can quote the buyer. */
export class GatewayError extends Error {}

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
    const text = await response.text().catch(noAnswer);
    if (!response.ok) throw failure(`HTTP ${response.status}`);

    try {
      const json = JSON.parse(text);
      return answer ? answer.parse(json) : json;
    } catch {
      throw failure("unreadable answer");
    }
  };
}
