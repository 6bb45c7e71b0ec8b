import { z } from "zod";
import { config } from "../config";
import { SendFailure } from "./send-failure";

export interface Sms {
  channel: "sms";
  to: string;
  text: string;
  isPromotional?: boolean;
}

/** `accepted` is a string that only looks like a list, such as `[966500000000,]`. */
const answerSchema = z.object({ accepted: z.string(), message: z.string() }).partial().catch({});

/** Saudi operators hold a promotional sender's messages back at night, and drop them for anyone who blocks adverts. */
export function senderProblem(): string | undefined {
  if (!/-AD$/i.test(config().TAQNYAT_SENDER ?? "")) return undefined;
  return "TAQNYAT_SENDER ends in -AD, which is for adverts, so no code or order message is sent by SMS. Set a service sender name.";
}

function call(path: string, signal: AbortSignal, body?: object): Promise<Response> {
  const { TAQNYAT_URL, TAQNYAT_TOKEN } = config();
  return fetch(TAQNYAT_URL.replace(/\/$/, "") + path, {
    method: body ? "POST" : "GET",
    headers: { Authorization: `Bearer ${TAQNYAT_TOKEN}`, "Content-Type": "application/json" },
    body: body && JSON.stringify(body),
    redirect: "error",
    signal,
  }).catch((error: Error) => {
    throw new SendFailure("unreachable", String(error.cause ?? error.message));
  });
}

export async function sendSms({ to, text, isPromotional }: Sms, signal: AbortSignal): Promise<void> {
  const number = to.replace("+", "");
  const response = await call("/v1/messages", signal, {
    recipients: [Number(number)],
    body: text,
    sender: isPromotional ? config().TAQNYAT_PROMO_SENDER : config().TAQNYAT_SENDER,
  });
  const { accepted, message = "" } = answerSchema.parse(await response.json().catch(() => undefined));
  const { status } = response;

  // Without the list, a 201 is still trusted: sending again would be paid for, and read, twice.
  if (status === 201 && (accepted?.includes(number) ?? true)) return;
  if (status === 201) throw new SendFailure("refused", "The number was rejected");
  const mayPass = status >= 500 || status === 408 || status === 429 || /try again/i.test(message);
  throw new SendFailure(mayPass ? "unreachable" : "refused", `${status} ${message}`.trim());
}

const accountSchema = z
  .object({ message: z.string(), balance: z.coerce.number(), senders: z.array(z.object({ senderName: z.string() })) })
  .partial()
  .catch({});

/** The account's balance in riyals and its sender names, as far as Taqnyat tells them. */
export async function readSmsAccount(signal: AbortSignal): Promise<{ balance?: number; senders?: string[] }> {
  const ask = async (path: string): Promise<z.output<typeof accountSchema>> => {
    const response = await call(path, signal);
    const answer = accountSchema.parse(await response.json().catch(() => undefined));
    if (!response.ok) throw new SendFailure("refused", `${response.status} ${answer.message ?? ""}`.trim());
    return answer;
  };
  const { balance } = await ask("/account/balance");
  return { balance, senders: (await ask("/v1/messages/senders")).senders?.map(({ senderName }) => senderName) };
}
