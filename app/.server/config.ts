import { randomBytes } from "node:crypto";
import { accessSync, constants, existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { checkGatewayVariables, gatewayVariables } from "./adapters/gateways/settings";
import { singleton } from "./singleton";

export class ConfigError extends Error {}

const webAddress = (error: string): z.ZodURL => z.url({ protocol: /^https?$/, error });

/** Where an outside service or program is, or `off`. */
function service(address: z.ZodType<string, string>, fallback: string): z.ZodType<string | null> {
  return z
    .string()
    .default(fallback)
    .transform((value) => (value === "off" ? null : value))
    .pipe(address.nullable());
}

const environmentSchema = z.object({
  PORT: z
    .string()
    .refine((value) => /^\d+$/.test(value) && Number(value) <= 65_535, "must be a port number, 0 to 65535")
    .transform(Number)
    .default(3000),
  HOST: z.string().default("127.0.0.1"),
  DATA_DIR: z
    .string()
    .default("data")
    .transform((folder) => path.resolve(folder)),
  DEMO: z.stringbool({ error: "must be 1 or 0" }).default(false),
  ORIGIN: webAddress("must be a URL such as https://shop.example")
    .transform((value) => new URL(value))
    .refine((url) => url.href === `${url.origin}/`, "must have no path, such as https://shop.example")
    .optional(),
  TRUST_PROXY: z
    .string()
    .transform((value) => ({ true: "1", false: "0" })[value] ?? value)
    .transform((value) => (/^\d+$/.test(value) ? Number(value) : value.split(",").map((entry) => entry.trim())))
    .pipe(
      z.union([z.number(), z.array(z.string())]).refine(isProxyList, "must be a number of proxies, or their addresses"),
    )
    .default(0),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, "must start with postgres://")
    .optional(),
  S3_BUCKET: z.string().optional(),
  S3_ENDPOINT: webAddress("must be a URL").optional(),
  S3_REGION: z.string().default("us-east-1"),
  S3_ACCESS_KEY_ID: z.string().optional(),
  S3_SECRET_ACCESS_KEY: z.string().optional(),
  METRICS_TOKEN: z.string().min(16, "must be at least 16 characters long").optional(),
  SESSION_SECRET: z.string().min(32, "must be at least 32 characters long").optional(),
  LOG_LEVEL: z
    .enum(["debug", "info", "warn", "error", "silent"], "must be debug, info, warn, error or silent")
    .default("info"),
  MAP_TILE_URL: service(
    z
      .string()
      .regex(/^https?:\/\/[^/{}]+\/(?=.*\{z\})(?=.*\{x\})(?=.*\{y\})/, "must be a URL with {z}, {x} and {y}, or off"),
    "https://tile.openstreetmap.org/{z}/{x}/{y}.png",
  ),
  GEOCODER_URL: service(webAddress("must be a URL, or off"), "https://photon.komoot.io"),
  FFMPEG_PATH: service(z.string(), "ffmpeg"),
  GEOCODER_KEY: z.string().optional(),
  ...gatewayVariables,
  TAQNYAT_TOKEN: z.string().optional(),
  TAQNYAT_SENDER: z.string().max(11, "must be a registered sender name, of 11 characters at most").optional(),
  TAQNYAT_URL: webAddress("must be a URL").default("https://api.taqnyat.sa"),
  SMTP_URL: z
    .url({ protocol: /^smtps?$/, hostname: /./, error: "must be a URL such as smtp://user:password@mail.example:587" })
    .optional(),
  MAIL_FROM: z.email("must be a bare email address, such as orders@shop.example").optional(),
  GOOGLE_CLIENT_ID: z.string().optional(),
  GOOGLE_CLIENT_SECRET: z.string().optional(),
  GOOGLE_ISSUER: webAddress("must be a URL").default("https://accounts.google.com"),
});

type Environment = z.output<typeof environmentSchema>;

/** A service is on when all of its keys are set. */
const SERVICE_KEYS: (keyof Environment)[][] = [
  ["TAQNYAT_TOKEN", "TAQNYAT_SENDER"],
  ["SMTP_URL", "MAIL_FROM"],
  ["GOOGLE_CLIENT_ID", "GOOGLE_CLIENT_SECRET"],
];

function refuseHalfSetService(settings: Environment): void {
  for (const keys of SERVICE_KEYS) {
    const given = keys.find((key) => settings[key] !== undefined);
    // Each of them hands out links to the shop, and only a demo's may name localhost.
    const needed = settings.DEMO ? keys : [...keys, "ORIGIN" as const];
    const missing = needed.find((key) => settings[key] === undefined);
    if (given && missing) throw new ConfigError(`${missing} must be set when ${given} is`);
  }
}

const proxySchema = z.union([
  z.ipv4(),
  z.ipv6(),
  z.cidrv4(),
  z.cidrv6(),
  z.enum(["loopback", "linklocal", "uniquelocal"]),
]);

function isProxyList(value: number | string[]): boolean {
  return typeof value === "number" || value.every((entry) => proxySchema.safeParse(entry).success);
}

export type Config = Environment & { SESSION_SECRET: string };

export const [config, setConfig] = singleton<Config>("configuration");

export function readConfig(environment: NodeJS.ProcessEnv): Config {
  // Compose files and dashboards pass an unset variable as an empty one.
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value !== ""));
  const parsed = environmentSchema.superRefine(checkGatewayVariables).safeParse(given);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    throw new ConfigError(`${String(issue?.path[0])} ${issue?.message}`);
  }
  checkStorage(parsed.data);
  refuseHalfSetService(parsed.data);
  const { DATA_DIR, SESSION_SECRET } = parsed.data;
  try {
    mkdirSync(DATA_DIR, { recursive: true });
    accessSync(DATA_DIR, constants.W_OK);
    return { ...parsed.data, SESSION_SECRET: SESSION_SECRET ?? storedSecret(DATA_DIR) };
  } catch (error) {
    throw new ConfigError(`DATA_DIR must be a folder the shop can write to (${String(error)})`);
  }
}

function checkStorage(given: z.output<typeof environmentSchema>): void {
  const need = (name: keyof typeof given, because: unknown, why: string): void => {
    if (because && given[name] === undefined) throw new ConfigError(`${name} must be set ${why}`);
  };
  need("S3_BUCKET", given.S3_ENDPOINT ?? given.S3_ACCESS_KEY_ID, "with the other S3 settings");
  need("S3_ACCESS_KEY_ID", given.S3_ENDPOINT ?? given.S3_SECRET_ACCESS_KEY, "with the other S3 settings");
  need("S3_SECRET_ACCESS_KEY", given.S3_ACCESS_KEY_ID, "with S3_ACCESS_KEY_ID");
  need(
    "SESSION_SECRET",
    given.DATABASE_URL && given.S3_BUCKET,
    "with PostgreSQL and S3, and be the same on every instance",
  );
}

function storedSecret(folder: string): string {
  const file = path.join(folder, "session-secret");
  if (!existsSync(file)) {
    // Linking a finished file is atomic and never overwrites, so processes that start together agree.
    const draft = `${file}.${process.pid}`;
    writeFileSync(draft, randomBytes(32).toString("hex"), { mode: 0o600, flush: true });
    try {
      linkSync(draft, file);
    } catch (error) {
      if (!existsSync(file)) throw error;
    } finally {
      rmSync(draft);
    }
  }
  return readFileSync(file, "utf8").trim();
}
