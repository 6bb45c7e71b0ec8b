import path from "node:path";
import { z } from "zod";
import { serviceVariables, webAddress } from "./services";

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

export const environmentSchema = z.object({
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
  S3_ENDPOINT: webAddress().optional(),
  S3_REGION: z.string().optional(),
  AWS_REGION: z.string().optional(),
  S3_FORCE_PATH_STYLE: z.stringbool({ error: "must be 1 or 0" }).optional(),
  S3_ACCESS_KEY_ID: z.string().optional(),
  S3_SECRET_ACCESS_KEY: z.string().optional(),
  METRICS_TOKEN: z.string().min(16, "must be at least 16 characters long").optional(),
  SESSION_SECRET: z.string().min(32, "must be at least 32 characters long").optional(),
  LOG_LEVEL: z
    .enum(["debug", "info", "warn", "error", "silent"], "must be debug, info, warn, error or silent")
    .default("info"),
  ...serviceVariables,
});

export type Environment = z.output<typeof environmentSchema>;
