import { db } from "~/.server/platform/db/database";
import { nationalDigits } from "~/domain/shared/phone";
import { isShortSecret } from "~/domain/shared/secrets.server";
import type { Day } from "~/domain/shared/time";
import { comingOccurrence } from "./calendar.server";
import type { Reminder } from "./reminder";
import type { ReminderRow } from "./reminders.server";
import { withOccasions } from "./reminders.server";
import { hasOrderedFor } from "./sending.server";

/** Whoever holds a reminder's link sees what its message said, and no more. */
export async function reminderOfToken(
  token: string,
): Promise<(Reminder & Pick<ReminderRow, "customerId" | "cityId">) | undefined> {
  const row =
    isShortSecret(token) &&
    (await db().selectFrom("reminders").selectAll().where("token", "=", token).executeTakeFirst());
  const [reminder] = row ? await withOccasions([row]) : [];
  return row && reminder ? { ...reminder, customerId: row.customerId, cityId: row.cityId } : undefined;
}

/** It has no reminder once that is deleted. */
export async function stopLinkOf(token: string): Promise<{ customerId: number; reminder?: Reminder } | undefined> {
  const reminder = await reminderOfToken(token);
  if (reminder) return { customerId: reminder.customerId, reminder };
  return isShortSecret(token)
    ? db().selectFrom("oldStopLinks").select("customerId").where("token", "=", token).executeTakeFirst()
    : undefined;
}

/** Who checkout should start with, while the buyer is still shopping for that reminder's day, or an earlier one. */
export async function remindedRecipient(
  customerId: number,
  id: number | undefined,
  wantedDay: Day | undefined,
): Promise<Record<"remindedOf" | "recipientName" | "recipientPhone", string> | undefined> {
  const row =
    id &&
    (await db()
      .selectFrom("reminders")
      .selectAll()
      .where("customerId", "=", customerId)
      .where("id", "=", id)
      .executeTakeFirst());
  if (!row) return undefined;
  const day = comingOccurrence(row);
  if (!wantedDay || wantedDay > day || (await hasOrderedFor(row, wantedDay))) return undefined;
  return { remindedOf: `${row.id} ${day}`, recipientName: row.name, recipientPhone: nationalDigits(row.phone ?? "") };
}
