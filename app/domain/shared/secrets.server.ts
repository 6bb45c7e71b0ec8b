import { createHash, randomBytes } from "node:crypto";

/** 192 random bits that are safe in a URL or a cookie. */
export function newSecret(): string {
  return randomBytes(24).toString("base64url");
}

/** 96 random bits, for a link in an SMS, where every letter is paid for. */
export function newShortSecret(): string {
  return randomBytes(12).toString("base64url");
}

/** What is stored in place of a secret, so that a copy of the database opens nothing. */
export function fingerprint(secret: string): string {
  return createHash("sha256").update(secret).digest("base64url");
}

/** Whether a text from a request could be one of ours, and so is worth looking up. */
export function isSecret(text: string): boolean {
  return /^[\w-]{32}$/.test(text);
}

export const isShortSecret = (text: string): boolean => /^[\w-]{16}$/.test(text);
