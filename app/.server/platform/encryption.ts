import { createHmac } from "node:crypto";
import { CompactEncrypt, compactDecrypt } from "jose";
import { config } from "./config";

/** A key that every instance can make, and that a copy of the database cannot. */
export function keyFor(purpose: string): Buffer {
  return createHmac("sha256", config().SESSION_SECRET).update(purpose).digest();
}

export function encrypt(value: object, key: Buffer): Promise<string> {
  return new CompactEncrypt(Buffer.from(JSON.stringify(value)))
    .setProtectedHeader({ alg: "dir", enc: "A256GCM" })
    .encrypt(key);
}

/** Undefined when it was encrypted with another key. */
export async function decrypt<Value>(encrypted: string, key: Buffer): Promise<Value | undefined> {
  const opened = await compactDecrypt(encrypted, key).catch(() => undefined);
  return opened && JSON.parse(Buffer.from(opened.plaintext).toString());
}
