import { canSendBy } from "~/.server/platform/adapters/messages";
import { db } from "~/.server/platform/db/database";
import { flag, instant } from "~/.server/platform/db/values";
import type { Permission } from "~/domain/staff/staff";
import { worksFor } from "~/domain/staff/staff";
import { staffWith } from "~/domain/staff/staff.server";
import { MINUTES_PER_DAY } from "../shared/time";
import type { Channel } from "./message";
import { type Message, routeOf } from "./message";

interface Options {
  /** The customer who will read it, if one will. */
  customerId?: number | null;
  dueAt?: string;
  /** For staff: those who are tied to other branches do not get it. */
  branchId?: number | null;
  /** After this it is never sent. */
  expiresAt?: string;
  /** In place of all the channels that its kind can go by. */
  channel?: Channel;
  skipsWhatsapp?: boolean;
}

/**
 * Call inside the transaction that causes the message, so that the two happen together or not at all. Each reader
 * and channel gets a row of its own, so that one failure neither holds up nor repeats the others.
 */
export async function enqueue(message: Message, options: Options = {}): Promise<void> {
  const { customerId, dueAt = instant(), expiresAt = instant(MINUTES_PER_DAY) } = options;
  const { channels, staff } = routeOf(message);
  const row = {
    message: JSON.stringify(message),
    customerId,
    dueAt,
    expiresAt,
    skipsWhatsapp: flag(options.skipsWhatsapp),
  };
  for (const channel of (options.channel ? [options.channel] : channels).filter(canSendBy)) {
    for (const staffId of staff ? await staffIds(staff, options.branchId) : [null]) {
      await db()
        .insertInto("outbox")
        .values({ ...row, channel, staffId })
        .execute();
    }
  }
}

/** Takes back the copies that nobody has tried to send yet. */
export async function withdraw(message: Message): Promise<void> {
  await db().deleteFrom("outbox").where("message", "=", JSON.stringify(message)).where("attempts", "=", 0).execute();
}

async function staffIds(permission: Permission, branchId: Options["branchId"]): Promise<number[]> {
  return (await staffWith(permission)).filter((member) => worksFor(member, branchId)).map(({ id }) => id);
}
