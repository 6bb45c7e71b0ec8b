import { z } from "zod";

const baseUrl = (fallback: string): z.ZodType<string> =>
  z
    .url({ protocol: /^https?$/, error: "must be a URL" })
    .transform((url) => url.replace(/\/+$/, ""))
    .default(fallback);

/** Read as halalas. */
const riyals = z
  .string()
  .regex(/^\d{1,7}(\.\d{1,2})?$/, "must be an amount in riyals, such as 99 or 2500.50")
  .transform((value) => Math.round(Number(value) * 100));

const key = z.string().regex(/^[!-~]+$/, "must have no spaces, line breaks or Arabic letters");

export const gatewayVariables = {
  MOYASAR_URL: baseUrl("https://api.moyasar.com/v1"),
  MOYASAR_SECRET_KEY: key.startsWith("sk_", "must be the secret key, which starts with sk_").optional(),
  MOYASAR_WEBHOOK_SECRET: z.string().optional(),
  TAMARA_URL: baseUrl("https://api.tamara.co"),
  TAMARA_API_TOKEN: key.optional(),
  TAMARA_NOTIFICATION_TOKEN: key.optional(),
  TAMARA_MIN_AMOUNT: riyals.default(100),
  TAMARA_MAX_AMOUNT: riyals.optional(),
};

type Variables = z.output<z.ZodObject<typeof gatewayVariables>>;

const KEY_PAIRS = [
  ["MOYASAR_SECRET_KEY", "MOYASAR_WEBHOOK_SECRET"],
  ["TAMARA_API_TOKEN", "TAMARA_NOTIFICATION_TOKEN"],
] as const;

/** Refuses a gateway that is half set up. */
export function checkGatewayVariables(variables: Variables, context: z.RefinementCtx): void {
  const blame = (name: keyof Variables, message: string): void =>
    context.addIssue({ code: "custom", path: [name], message });
  for (const pair of KEY_PAIRS) {
    const given = pair.find((name) => variables[name] !== undefined);
    const missing = pair.find((name) => variables[name] === undefined);
    if (given && missing) blame(missing, `must be set, because ${given} is`);
  }
  if ((variables.TAMARA_MAX_AMOUNT ?? Infinity) < variables.TAMARA_MIN_AMOUNT) {
    blame("TAMARA_MAX_AMOUNT", "must not be below TAMARA_MIN_AMOUNT");
  }
}
