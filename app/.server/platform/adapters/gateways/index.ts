import { config } from "../../config";
import type { Gateway } from "./gateway";
import { moyasar } from "./moyasar";
import { tabby } from "./tabby";
import { tamara } from "./tamara";

/** The gateways whose keys are set, by the payment method that each serves. */
export function gateways(): Partial<Record<"card" | "tamara" | "tabby", Gateway>> {
  const { MOYASAR_URL, MOYASAR_SECRET_KEY, MOYASAR_WEBHOOK_SECRET } = config();
  const { TAMARA_URL, TAMARA_API_TOKEN, TAMARA_NOTIFICATION_TOKEN, TAMARA_MIN_AMOUNT, TAMARA_MAX_AMOUNT } = config();
  const tamaraLimits = { min: TAMARA_MIN_AMOUNT, max: TAMARA_MAX_AMOUNT ?? Infinity };
  const {
    TABBY_URL,
    TABBY_SECRET_KEY: secret,
    TABBY_MERCHANT_CODE: merchantCode,
    TABBY_WEBHOOK_SECRET: webhookSecret,
  } = config();
  const tabbyLimits = { min: config().TABBY_MIN_AMOUNT, max: config().TABBY_MAX_AMOUNT ?? Infinity };
  return {
    ...(secret &&
      merchantCode &&
      webhookSecret && { tabby: tabby(TABBY_URL, { secret, merchantCode, webhookSecret }, tabbyLimits) }),
    ...(MOYASAR_SECRET_KEY &&
      MOYASAR_WEBHOOK_SECRET && { card: moyasar(MOYASAR_URL, MOYASAR_SECRET_KEY, MOYASAR_WEBHOOK_SECRET) }),
    ...(TAMARA_API_TOKEN &&
      TAMARA_NOTIFICATION_TOKEN && {
        tamara: tamara(TAMARA_URL, TAMARA_API_TOKEN, TAMARA_NOTIFICATION_TOKEN, tamaraLimits),
      }),
  };
}

/**
 * Where the hosted pages are, as Content Security Policy sources: browsers hold a form's redirects to `form-action`
 * too. Each service keeps those pages beside its `api` host.
 */
export function hostedPageSources(): string[] {
  return Object.values(gateways()).map(({ baseUrl }) => new URL(baseUrl).origin.replace(/\/\/api[\w-]*\./, "//*."));
}
