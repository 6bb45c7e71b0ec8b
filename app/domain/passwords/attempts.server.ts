import pLimit from "p-limit";
import {
  consumeRateLimit,
  refundRateLimit,
  resetRateLimit,
  resetRateLimitsOf,
} from "../rate-limits/rate-limits.server";
import { ok, type Result, refuse } from "../shared/result";
import type { Lane } from "./hash.server";
import { HASH_QUEUES, passwordMatches } from "./hash.server";

export type PasswordCheck = Result<number, "wrongCredentials" | "tooManyTries" | "signInBusy">;

interface PasswordTry {
  /** A customer's phone, or a member of staff's email. */
  login: string;
  password: string;
  clientAddress: string;
  lane: Lane;
}

type FindAccount = () => Promise<{ id: number; passwordHash: string | null } | undefined>;

// A try is counted before it is checked, so guesses sent together cannot outrun the limit. Queueing keeps
// honest sign-ins sent together from tripping it, and bounds the memory that hashing takes.
const checks = { shoppers: pLimit(2), staff: pLimit(2) };

/** About ten seconds' work. Anyone further back is better off asked to try again. */
const MOST_WAITING = 30;

export const isCrowded = (lane: Lane): boolean =>
  checks[lane].pendingCount + HASH_QUEUES[lane].pendingCount >= MOST_WAITING;

/** Returns the account's id if the password is its own. Every use of a password comes through here. */
export async function tryPassword(
  { login, password, clientAddress, lane }: PasswordTry,
  find: FindAccount,
): Promise<PasswordCheck> {
  if (isCrowded(lane)) return refuse("signInBusy");
  return checks[lane](async (): Promise<PasswordCheck> => {
    const fromHere = await consumeRateLimit("passwordPerAccountAndAddress", login, clientAddress);
    if (!fromHere.ok) return fromHere;
    const fromAnywhere = await consumeRateLimit("passwordPerAccount", login);
    if (!fromAnywhere.ok) return fromAnywhere;

    const account = await find();
    const matches = await passwordMatches(password, account?.passwordHash, lane);
    if (!account || !matches) return refuse("wrongCredentials", { field: "password" });

    await resetRateLimit("passwordPerAccountAndAddress", login, clientAddress);
    await refundRateLimit("passwordPerAccount", login);
    return ok(account.id);
  });
}

/** After a password is reset, earlier wrong guesses no longer keep its owner out. */
export async function resetPasswordAttempts(login: string): Promise<void> {
  await resetRateLimitsOf("passwordPerAccountAndAddress", login);
  await resetRateLimit("passwordPerAccount", login);
}
