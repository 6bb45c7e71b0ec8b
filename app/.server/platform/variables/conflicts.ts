import type { Environment } from "./schema";

type Name = keyof Environment;

/** Variables that are set together or not at all, and what they then need besides. */
const GROUPS: { together: Name[]; needs?: Name }[] = [
  { together: ["S3_ACCESS_KEY_ID", "S3_SECRET_ACCESS_KEY"], needs: "S3_BUCKET" },
  { together: ["S3_ENDPOINT"], needs: "S3_ACCESS_KEY_ID" },
  { together: ["MOYASAR_SECRET_KEY", "MOYASAR_WEBHOOK_SECRET"] },
  { together: ["TAMARA_API_TOKEN", "TAMARA_NOTIFICATION_TOKEN"] },
  { together: ["TABBY_SECRET_KEY", "TABBY_MERCHANT_CODE", "TABBY_WEBHOOK_SECRET"] },
  { together: ["TAQNYAT_TOKEN", "TAQNYAT_SENDER"], needs: "ORIGIN" },
  { together: ["TAQNYAT_PROMO_SENDER"], needs: "TAQNYAT_TOKEN" },
  {
    together: [
      "WHATSAPP_TOKEN",
      "WHATSAPP_PHONE_NUMBER_ID",
      "WHATSAPP_BUSINESS_ACCOUNT_ID",
      "WHATSAPP_APP_SECRET",
      "WHATSAPP_VERIFY_TOKEN",
    ],
    needs: "TAQNYAT_TOKEN",
  },
  { together: ["SMTP_URL", "MAIL_FROM"], needs: "ORIGIN" },
  { together: ["GOOGLE_CLIENT_ID", "GOOGLE_CLIENT_SECRET"], needs: "ORIGIN" },
];

/** Says why variables that are each valid cannot work together, starting with the name of the one to mend. */
export function findConflict(settings: Environment): string | undefined {
  // Those services hand out links to the shop, and a demo's may name localhost.
  const isSet = (name: Name): boolean => settings[name] !== undefined || (name === "ORIGIN" && settings.DEMO);
  for (const { together, needs } of GROUPS) {
    const given = together.find(isSet);
    const missing = together.concat(needs ?? []).find((name) => !isSet(name));
    if (given && missing) return `${missing} must be set when ${given} is`;
  }
  if (isSet("DATABASE_URL") && isSet("S3_BUCKET") && !isSet("SESSION_SECRET")) {
    return "SESSION_SECRET must be set with PostgreSQL and S3, and be the same on every instance";
  }
  for (const gateway of ["TAMARA", "TABBY"] as const) {
    if ((settings[`${gateway}_MAX_AMOUNT`] ?? Infinity) < settings[`${gateway}_MIN_AMOUNT`])
      return `${gateway}_MAX_AMOUNT must not be below ${gateway}_MIN_AMOUNT`;
  }
  return undefined;
}
