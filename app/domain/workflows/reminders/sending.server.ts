import { setImmediate as letOthersRun } from "node:timers/promises";
import { sql } from "kysely";
import { db, transaction } from "~/.server/platform/db/database";
import { hasConsent } from "~/domain/customers/consents.server";
import { findCustomerRecord } from "~/domain/customers/look-up.server";
import { isPhoneProved } from "~/domain/customers/sign-in-code.server";
import { canPromoteBy } from "~/domain/messages/channels.server";
import { INVITATION_HOURS, isInvitationHour } from "~/domain/messages/hours";
import type { Channel } from "~/domain/messages/message";
import { enqueue } from "~/domain/messages/outbox.server";
import { OPEN_STATUSES, STATUS } from "~/domain/orders/status";
import type { Day } from "~/domain/shared/time";
import { addDays, dayOf, instantAt } from "~/domain/shared/time";
import type { Bilingual } from "~/i18n/locale";
import { nextOccurrence } from "./calendar.server";
import { DAYS_AHEAD } from "./reminder";
import type { ReminderRow } from "./reminders.server";
import { isSamePerson, withOccasions } from "./reminders.server";

/** SMS goes only to a number that its holder has proved. */
export async function reminderChannel(customerId: number): Promise<Channel | undefined> {
  const customer = await findCustomerRecord(customerId);
  if (canPromoteBy("sms") && (await isPhoneProved(customerId))) return "sms";
  return canPromoteBy("email") && customer?.email && !customer.isEmailDoubted ? "email" : undefined;
}

/** Queues a message for each occasion that is near, and moves each reminder on a year once its day is dealt with. */
export async function queueReminders(): Promise<void> {
  const now = new Date();
  if (!isInvitationHour(now)) return;
  const today = dayOf(now);
  const due = db().selectFrom("reminders").selectAll().where("nextDay", "<=", addDays(today, DAYS_AHEAD));
  const agreed = db()
    .selectFrom("consents")
    .select("isGiven")
    .where("purpose", "=", "reminders")
    .where("consents.customerId", "=", sql.ref<number>("reminders.customerId"))
    .orderBy("id", "desc")
    .limit(1);
  const ready = due.where((row) => row.or([row("nextDay", "<", today), row("isStopped", "=", 0).and(agreed, "=", 1)]));

  for (const reminder of await ready.execute()) {
    const { nextDay: day, sentFor, customerId } = reminder;
    if (day < today || day === sentFor) await moveOn(reminder);
    // Any other stays due until its day has passed, since an order can be cancelled and a phone proved meanwhile.
    else if (!(await hasOrderedFor(reminder, day))) {
      const channel = await reminderChannel(customerId);
      if (channel) await moveOn(reminder, channel);
    }
    await letOthersRun();
  }
}

/** Of several processes that saw the row, one moves it on a year. With a channel, that one queues its message. */
function moveOn(reminder: ReminderRow, channel?: Channel): Promise<void> {
  const { id, customerId, locale, nextDay: day } = reminder;
  return transaction(async () => {
    const { numUpdatedRows } = await db()
      .updateTable("reminders")
      .set({ nextDay: nextOccurrence(reminder, day), sentFor: channel && day })
      .where("id", "=", id)
      .where("nextDay", "=", day)
      .executeTakeFirst();
    const expiresAt = instantAt(day, INVITATION_HOURS.until).toISOString();
    if (channel && numUpdatedRows > 0n)
      await enqueue({ kind: "occasionReminder", reminderId: id, day, locale }, { customerId, channel, expiresAt });
  });
}

export async function hasOrderedFor(reminder: ReminderRow, day: Day): Promise<boolean> {
  const recipients = await db()
    .selectFrom("orders")
    .innerJoin("gifts", "gifts.orderId", "orders.id")
    .select(["recipientName as name", "recipientPhone as phone"])
    .where("customerId", "=", reminder.customerId)
    .where("day", "=", day)
    .where("status", "in", [...OPEN_STATUSES, STATUS.delivered])
    .execute();
  return recipients.some((recipient) => isSamePerson(recipient, reminder));
}

/** Asked as the message leaves, since the buyer may have stopped it, changed it or ordered meanwhile. */
export async function reminderToSend(
  id: number,
  day: Day,
): Promise<{ name: string; occasion?: Bilingual; day: Day; token: string } | undefined> {
  const row = await db()
    .selectFrom("reminders")
    .selectAll()
    .where("id", "=", id)
    .where("isStopped", "=", 0)
    .executeTakeFirst();
  if (!row || nextOccurrence(row, addDays(day, -1)) !== day) return undefined;
  if (!(await hasConsent(row.customerId, "reminders")) || (await hasOrderedFor(row, day))) return undefined;
  const [shown] = await withOccasions([row]);
  return { name: row.name, occasion: shown?.occasion, day, token: row.token };
}
