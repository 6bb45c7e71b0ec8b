import { z } from "zod";

export const webAddress = (error = "must be a URL"): z.ZodURL => z.url({ protocol: /^https?$/, error });

/** Where an outside service or program is, or `off`. */
function service(address: z.ZodType<string, string>, fallback: string): z.ZodType<string | null> {
  return z
    .string()
    .default(fallback)
    .transform((value) => (value === "off" ? null : value))
    .pipe(address.nullable());
}

const baseUrl = (fallback: string): z.ZodType<string> =>
  webAddress()
    .transform((url) => url.replace(/\/+$/, ""))
    .default(fallback);

/** Read as halalas. */
const riyals = z
  .string()
  .regex(/^\d{1,7}(\.\d{1,2})?$/, "must be an amount in riyals, such as 99 or 2500.50")
  .transform((value) => Math.round(Number(value) * 100));

const key = z.string().regex(/^[!-~]+$/, "must have no spaces, line breaks or Arabic letters");

const metaId = z
  .string()
  .regex(/^\d+$/, "must be the ID that Meta shows, in digits, and not a phone number with a plus");

export const PUBLIC_GEOCODER = "https://photon.komoot.io";

/** The outside services. Each is off, or has a free default, until it is set. */
export const serviceVariables = {
  MAP_TILE_URL: service(
    z
      .string()
      .regex(/^https?:\/\/[^/{}]+\/(?=.*\{z\})(?=.*\{x\})(?=.*\{y\})/, "must be a URL with {z}, {x} and {y}, or off"),
    "https://tile.openstreetmap.org/{z}/{x}/{y}.png",
  ),
  GEOCODER_URL: service(webAddress("must be a URL, or off"), PUBLIC_GEOCODER),
  FFMPEG_PATH: service(z.string(), "ffmpeg"),
  GEOCODER_KEY: z.string().optional(),
  MOYASAR_URL: baseUrl("https://api.moyasar.com/v1"),
  MOYASAR_SECRET_KEY: key.startsWith("sk_", "must be the secret key, which starts with sk_").optional(),
  MOYASAR_WEBHOOK_SECRET: z.string().optional(),
  TAMARA_URL: baseUrl("https://api.tamara.co"),
  TAMARA_API_TOKEN: key.optional(),
  TAMARA_NOTIFICATION_TOKEN: key.optional(),
  TAMARA_MIN_AMOUNT: riyals.default(100),
  TAMARA_MAX_AMOUNT: riyals.optional(),

  TABBY_URL: baseUrl("https://api.tabby.sa"),
  TABBY_SECRET_KEY: key.optional(),
  TABBY_MERCHANT_CODE: key.optional(),
  TABBY_WEBHOOK_SECRET: key.optional(),
  TABBY_MIN_AMOUNT: riyals.default(100),
  TABBY_MAX_AMOUNT: riyals.optional(),

  SMS_CODES_PER_DAY: z
    .string()
    .regex(/^[1-9]\d{0,6}$/, "must be a whole number from 1 up")
    .transform(Number)
    .default(1000),
  TAQNYAT_TOKEN: z.string().optional(),
  TAQNYAT_SENDER: z.string().max(11, "must be a registered sender name, of 11 characters at most").optional(),
  TAQNYAT_PROMO_SENDER: z
    .string()
    .regex(/^.{1,11}-AD$/i, "must be a registered sender name that ends in -AD")
    .optional(),
  TAQNYAT_URL: webAddress().default("https://api.taqnyat.sa"),
  WHATSAPP_URL: baseUrl("https://graph.facebook.com/v23.0"),
  WHATSAPP_TOKEN: key.optional(),
  WHATSAPP_PHONE_NUMBER_ID: metaId.optional(),
  WHATSAPP_BUSINESS_ACCOUNT_ID: metaId.optional(),
  WHATSAPP_APP_SECRET: key.optional(),
  WHATSAPP_VERIFY_TOKEN: key.optional(),

  SMTP_URL: z
    .url({ protocol: /^smtps?$/, hostname: /./, error: "must be a URL such as smtp://user:password@mail.example:587" })
    .optional(),
  MAIL_FROM: z.email("must be a bare email address, such as orders@shop.example").optional(),
  ZATCA_ENVIRONMENT: z
    .enum(["sandbox", "simulation", "production"], "must be sandbox, simulation or production")
    .optional(),
  ZATCA_URL: webAddress().optional(),

  PRIVATE_PICTURE_HOSTS: z
    .string()
    .transform((list) => list.split(",").map((address) => address.trim()))
    .pipe(
      z.array(
        z.union(
          [z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()],
          "must be IP addresses or ranges, with commas between them",
        ),
      ),
    )
    .default([]),

  GOOGLE_CLIENT_ID: z.string().optional(),
  GOOGLE_CLIENT_SECRET: z.string().optional(),
  GOOGLE_ISSUER: webAddress().default("https://accounts.google.com"),
};
