import { z } from "zod";
import { config } from "../config";
import { SendFailure } from "./send-failure";

export interface Sms {
  channel: "sms";
  to: string;
  text: string;
}

/** `accepted` is a string that only looks like a list, such as `[966500000000,]`. */
const answerSchema = z.object({ accepted: z.string(), message: z.string() }).partial().catch({});

export async function sendSms({ to, text }: Sms, signal: AbortSignal): Promise<void> {
  const { TAQNYAT_URL, TAQNYAT_TOKEN, TAQNYAT_SENDER } = config();
  const number = to.replace("+", "");
  const response = await fetch(`${TAQNYAT_URL.replace(/\/$/, "")}/v1/messages`, {
    method: "POST",
    headers: { Authorization: `Bearer ${TAQNYAT_TOKEN}`, "Content-Type": "application/json" },
    body: JSON.stringify({ recipients: [Number(number)], body: text, sender: TAQNYAT_SENDER }),
    redirect: "error",
    signal,
  }).catch((error: Error) => {
    throw new SendFailure("unreachable", String(error.cause ?? error.message));
  });

  const { accepted, message = "" } = answerSchema.parse(await response.json().catch(() => undefined));
  const { status } = response;
  // Without the list, a 201 is still trusted: sending again would be paid for, and read, twice.
  if (status === 201 && (accepted?.includes(number) ?? true)) return;
  if (status === 201) throw new SendFailure("refused", "The number was rejected");
  const mayPass = status >= 500 || status === 408 || status === 429 || /try again/i.test(message);
  throw new SendFailure(mayPass ? "unreachable" : "refused", `${status} ${message}`.trim());
}
