import type { Session } from "~/domain/customers/profile.server";
import { customerOfToken } from "~/domain/customers/tokens.server";

export async function bearerSession({ headers }: Request): Promise<Session | undefined> {
  const [, token] = /^Bearer +(\S+)$/i.exec(headers.get("Authorization") ?? "") ?? [];
  const customer = token && (await customerOfToken(token));
  return customer ? { customer, token } : undefined;
}
