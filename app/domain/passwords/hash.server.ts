import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import pLimit from "p-limit";
import { toLatinDigits } from "../shared/text";

interface Cost {
  N: number;
  r: number;
  p: number;
}

/**
 * One of OWASP's equivalent scrypt settings. It needs just over 32 MiB, the least that glibc always gives back to the
 * system; a smaller block stays with the thread that used it. Each hash records its own setting.
 */
const COST: Cost = { N: 2 ** 15, r: 8, p: 3 };
const MOST_MEMORY = 64 * 1024 * 1024;
const KEY_BYTES = 32;

/** Staff have a queue of their own, so that the owner gets in on the busiest day. */
export type Lane = "shoppers" | "staff";

/** A crowd signing in must not take the threads that files and compression need too. */
export const HASH_QUEUES = { shoppers: pLimit(1), staff: pLimit(1) };

function derive(password: string, salt: string, cost: Cost, lane: Lane): Promise<Buffer> {
  // The same password must match from an Arabic keyboard and an English one.
  const normal = toLatinDigits(password.normalize("NFKC"));
  return HASH_QUEUES[lane](
    () =>
      new Promise<Buffer>((resolve, reject) => {
        scrypt(normal, salt, KEY_BYTES, { ...cost, maxmem: MOST_MEMORY }, (error, key) =>
          error ? reject(error) : resolve(key),
        );
      }),
  );
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString("base64url");
  const key = await derive(password, salt, COST, "shoppers");
  return ["scrypt", COST.N, COST.r, COST.p, salt, key.toString("base64url")].join("$");
}

/** Takes as long with no hash as with one, so timing does not tell who has an account. */
export async function passwordMatches(
  password: string,
  hash: string | null | undefined,
  lane: Lane = "shoppers",
): Promise<boolean> {
  if (!hash) return derive(password, "", COST, lane).then(() => false);
  const [, N, r, p, salt = "", key = ""] = hash.split("$");
  const derived = await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) }, lane);
  return timingSafeEqual(derived, Buffer.from(key, "base64url"));
}
