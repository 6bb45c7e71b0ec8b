import pLimit from "p-limit";
import { passwordMatches } from "../customers/passwords.server";
import { ok, type Result, refuse } from "../result";
import { clearAllTriesOf, clearTries, countTry, refundTry } from "./rate-limits.server";

export type PasswordCheck = Result<number, "wrongCredentials" | "tooManyTries">;

interface PasswordTry {
  /** A customer's phone, or a member of staff's email. */
  login: string;
  password: string;
  clientAddress: string;
}

type FindAccount = () => Promise<{ id: number; passwordHash: string | null } | undefined>;

// A try is counted before it is checked, so guesses sent together cannot outrun the limit. Taking turns keeps
// honest sign-ins sent together from tripping it, and bounds the memory that hashing takes.
const checks = pLimit(2);

/** Returns the account's id if the password is its own. Every use of a password comes through here. */
export function tryPassword(
  { login, password, clientAddress }: PasswordTry,
  find: FindAccount,
): Promise<PasswordCheck> {
  return checks(async (): Promise<PasswordCheck> => {
    const fromHere = await countTry("passwordPerAccountAndAddress", login, clientAddress);
    if (!fromHere.ok) return fromHere;
    const fromAnywhere = await countTry("passwordPerAccount", login);
    if (!fromAnywhere.ok) return fromAnywhere;

    const account = await find();
    const matches = await passwordMatches(password, account?.passwordHash);
    if (!account || !matches) return refuse("wrongCredentials", { field: "password" });

    await clearTries("passwordPerAccountAndAddress", login, clientAddress);
    await refundTry("passwordPerAccount", login);
    return ok(account.id);
  });
}

/** After a password is reset, earlier wrong guesses no longer keep its owner out. */
export async function forgivePasswordTries(login: string): Promise<void> {
  await clearAllTriesOf("passwordPerAccountAndAddress", login);
  await clearTries("passwordPerAccount", login);
}
