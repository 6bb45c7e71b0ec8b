import { createHmac, timingSafeEqual } from "node:crypto";
import { z } from "zod";
import { config } from "../config";
import { SendFailure } from "./send-failure";

export interface TemplateMessage {
  to: string;
  name: string;
  language: string;
  parameters: string[];
  /** An authentication template has its code on its button too. */
  isCode: boolean;
}

/** Meta's codes for too many messages, and for trouble on its side. */
const PASSING_ERRORS = [130429, 131056, 131000, 131016];

const errorSchema = z.object({ error: z.object({ code: z.number(), message: z.string() }) });

export const hasWhatsApp = (): boolean => config().WHATSAPP_TOKEN !== undefined;

async function call<Answer>(
  path: string,
  schema: z.ZodType<Answer>,
  signal: AbortSignal,
  body?: object,
): Promise<Answer> {
  const response = await fetch(`${config().WHATSAPP_URL}/${path}`, {
    method: body ? "POST" : "GET",
    headers: { Authorization: `Bearer ${config().WHATSAPP_TOKEN}`, "Content-Type": "application/json" },
    body: body && JSON.stringify(body),
    redirect: "error",
    signal,
  }).catch((error: Error) => {
    throw new SendFailure("unreachable", String(error.cause ?? error.message));
  });
  const answer: unknown = await response.json().catch(() => undefined);
  const { data } = schema.safeParse(answer);
  if (response.ok && data) return data;

  const { code = 0, message = "" } = errorSchema.safeParse(answer).data?.error ?? {};
  const mayPass = response.status >= 500 || PASSING_ERRORS.includes(code);
  throw new SendFailure(mayPass ? "unreachable" : "refused", `${response.status} ${message}`.trim());
}

/** Returns the message's id. It is only accepted so far, and may still fail by webhook. */
export async function sendTemplate(
  { to, name, language, parameters: texts, isCode }: TemplateMessage,
  signal: AbortSignal,
): Promise<string> {
  const parameters = texts.map((text) => ({ type: "text", text }));
  const button = { type: "button", sub_type: "url", index: "0", parameters };
  const { messages } = await call(
    `${config().WHATSAPP_PHONE_NUMBER_ID}/messages`,
    z.object({ messages: z.tuple([z.object({ id: z.string() })]) }),
    signal,
    {
      messaging_product: "whatsapp",
      to,
      type: "template",
      template: {
        name,
        language: { code: language },
        components: [{ type: "body", parameters }, ...(isCode ? [button] : [])],
      },
    },
  );
  return messages[0].id;
}

const templateSchema = z.object({ name: z.string(), language: z.string(), status: z.string() });

export async function readWhatsAppAccount(
  signal: AbortSignal,
): Promise<{ phone: string; approved: z.output<typeof templateSchema>[] }> {
  const { WHATSAPP_PHONE_NUMBER_ID: numberId, WHATSAPP_BUSINESS_ACCOUNT_ID: accountId } = config();
  const number = await call(
    `${numberId}?fields=display_phone_number`,
    z.object({ display_phone_number: z.string() }),
    signal,
  );
  const { data } = await call(
    `${accountId}/message_templates?fields=name,language,status&limit=1000`,
    z.object({ data: z.array(templateSchema) }),
    signal,
  );
  return { phone: number.display_phone_number, approved: data.filter(({ status }) => status === "APPROVED") };
}

function matches(given: string | null, expected: string): boolean {
  const [ours, theirs] = [Buffer.from(expected), Buffer.from(given ?? "")];
  return ours.length === theirs.length && timingSafeEqual(ours, theirs);
}

/** What to echo when Meta first tries the webhook. */
export function challengeOf(query: URLSearchParams): string | null {
  const token = config().WHATSAPP_VERIFY_TOKEN;
  return token && matches(query.get("hub.verify_token"), token) ? query.get("hub.challenge") : null;
}

export function isSignedByMeta(body: Buffer, headers: Headers): boolean {
  const secret = config().WHATSAPP_APP_SECRET;
  return (
    secret !== undefined &&
    matches(headers.get("X-Hub-Signature-256"), `sha256=${createHmac("sha256", secret).update(body).digest("hex")}`)
  );
}

const changeSchema = z.object({
  value: z.object({
    statuses: z.array(z.object({ id: z.string(), status: z.string() })).default([]),
    messages: z.array(z.object({ from: z.string(), text: z.object({ body: z.string() }).optional() })).default([]),
  }),
});

const webhookSchema = z.object({ entry: z.array(z.object({ changes: z.array(changeSchema) })) }).catch({ entry: [] });

export interface WhatsAppNews {
  failedIds: string[];
  replies: { from: string; text: string }[];
}

/** Any other kind of event holds neither. */
export function readWebhook(body: unknown): WhatsAppNews {
  const values = webhookSchema.parse(body).entry.flatMap(({ changes }) => changes.map(({ value }) => value));
  return {
    failedIds: values.flatMap(({ statuses }) =>
      statuses.filter(({ status }) => status === "failed").map(({ id }) => id),
    ),
    replies: values.flatMap(({ messages }) =>
      messages.map(({ from, text }) => ({ from: `+${from}`, text: text?.body ?? "" })),
    ),
  };
}
