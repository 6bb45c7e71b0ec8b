import * as z from "zod";
import type { Config } from "../config";
import { config } from "../config";
import { isInTransaction } from "../db/database";

// ZATCA's e-invoicing service. It answers each call as it stands; what to do about an answer is the domain's business.

export type ZatcaEnvironment = NonNullable<Config["ZATCA_ENVIRONMENT"]>;

const PATHS: Record<ZatcaEnvironment, string> = {
  sandbox: "developer-portal",
  simulation: "simulation",
  production: "core",
};
const TIME_LIMIT_MS = 20_000;
const LONGEST_REMARK = 1000;

export function zatcaEnvironment(): ZatcaEnvironment {
  return config().ZATCA_ENVIRONMENT ?? (config().DEMO ? "sandbox" : "production");
}

export interface FatooraLogin {
  token: string;
  secret: string;
}

export interface Remark {
  code: string | null;
  message: string;
}

const words = z.string().transform((text) => text.replace(/\p{Cc}+/gu, " ").slice(0, LONGEST_REMARK));
const remark = z.union([
  words.transform((message) => ({ code: null, message })),
  z.object({ code: words.nullable().catch(null), message: words.catch("") }),
]);
const remarks = z.array(remark).catch([]);

const certificateSchema = z.object({
  requestID: z.coerce.string(),
  binarySecurityToken: z.string(),
  secret: z.string(),
});

const answerSchema = z.looseObject({
  errors: remarks,
  validationResults: z
    .object({ warningMessages: remarks, errorMessages: remarks })
    .catch({ warningMessages: [], errorMessages: [] }),
  clearedInvoice: z.string().nullish().catch(undefined),
});

export interface FatooraAnswer {
  /** 0 when there was no answer at all. */
  status: number;
  /** False for a body that is not ZATCA's JSON, such as a proxy's error page. */
  isReadable: boolean;
  errors: Remark[];
  warnings: Remark[];
  clearedXml?: string;
  certificate?: FatooraLogin & { requestId: string };
  retryAfterSeconds?: number;
}

interface Call {
  method?: "POST" | "PATCH";
  login?: FatooraLogin;
  headers?: Record<string, string>;
  body: object;
}

export async function callFatoora(
  path: string,
  { method = "POST", login, headers, body }: Call,
): Promise<FatooraAnswer> {
  if (isInTransaction()) throw new Error("ZATCA is called inside a transaction");
  const base = config().ZATCA_URL ?? `https://gw-fatoora.zatca.gov.sa/e-invoicing/${PATHS[zatcaEnvironment()]}`;
  const response = await fetch(base.replace(/\/+$/, "") + path, {
    method,
    headers: {
      "Content-Type": "application/json",
      Accept: "application/json",
      "Accept-Version": "V2",
      ...(login && { Authorization: `Basic ${btoa(`${login.token}:${login.secret}`)}` }),
      ...headers,
    },
    body: JSON.stringify(body),
    // A 303 is an answer, and not a place to go.
    redirect: "manual",
    signal: AbortSignal.timeout(TIME_LIMIT_MS),
  }).catch(() => undefined);

  const json = answerSchema.safeParse(await response?.json().catch(() => undefined)).data;
  const issued = certificateSchema.safeParse(json?.value ?? json).data;
  // An error comes in a list, or as the whole body.
  const lone = json?.message && !response?.ok ? remarks.parse([json]) : [];
  return {
    status: response?.status ?? 0,
    isReadable: json !== undefined,
    errors: [...(json?.errors ?? []), ...(json?.validationResults.errorMessages ?? []), ...lone],
    warnings: json?.validationResults.warningMessages ?? [],
    clearedXml: json?.clearedInvoice ? Buffer.from(json.clearedInvoice, "base64").toString() : undefined,
    certificate: issued && { requestId: issued.requestID, token: issued.binarySecurityToken, secret: issued.secret },
    retryAfterSeconds: Number(response?.headers.get("Retry-After")) || undefined,
  };
}

/** A signed document, as each of the three calls that take one wants it. */
export function documentBody({ hash, uuid, xml }: Record<"hash" | "uuid" | "xml", string>): object {
  return { invoiceHash: hash, uuid, invoice: Buffer.from(xml).toString("base64") };
}
