import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import { toLatinDigits } from "../text/clean";

interface Cost {
  N: number;
  r: number;
  p: number;
}

/** One of OWASP's equivalent scrypt settings, chosen for needing only 16 MiB. Each hash records its own. */
const COST: Cost = { N: 2 ** 14, r: 8, p: 5 };
const KEY_BYTES = 32;

function derive(password: string, salt: string, cost: Cost): Promise<Buffer> {
  // The same password must match from an Arabic keyboard and an English one.
  const normal = toLatinDigits(password.normalize("NFKC"));
  return new Promise((resolve, reject) => {
    scrypt(normal, salt, KEY_BYTES, cost, (error, key) => (error ? reject(error) : resolve(key)));
  });
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString("base64url");
  const key = await derive(password, salt, COST);
  return ["scrypt", COST.N, COST.r, COST.p, salt, key.toString("base64url")].join("$");
}

/** Takes as long with no hash as with one, so timing does not tell who has an account. */
export async function passwordMatches(password: string, hash: string | null | undefined): Promise<boolean> {
  if (!hash) return derive(password, "", COST).then(() => false);
  const [, N, r, p, salt = "", key = ""] = hash.split("$");
  const derived = await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(derived, Buffer.from(key, "base64url"));
}
