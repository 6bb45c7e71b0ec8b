import type { Selectable } from "kysely";
import { db, transaction } from "~/.server/platform/db/database";
import type { Tables } from "~/.server/platform/db/tables";
import { flag } from "~/.server/platform/db/values";
import { listOccasions } from "~/domain/catalog/collections.server";
import { setConsent } from "~/domain/customers/consents.server";
import { lockCustomer } from "~/domain/customers/lock.server";
import { offersReminders } from "~/domain/messages/channels.server";
import type { Order } from "~/domain/orders/order";
import { isCalledOff } from "~/domain/orders/status";
import { LIMITS } from "~/domain/shared/limits";
import type { Result } from "~/domain/shared/result";
import { done, refuse } from "~/domain/shared/result";
import { newShortSecret } from "~/domain/shared/secrets.server";
import { foldForSearch } from "~/domain/shared/text";
import type { Day } from "~/domain/shared/time";
import { addDays, dayOf } from "~/domain/shared/time";
import type { Locale } from "~/i18n/locale";
import { comingOccurrence, nextOccurrence, yearlyDateOf } from "./calendar.server";
import type { Calendar, Reminder, ReminderValues, YearlyDate } from "./reminder";
import { CALENDARS, monthValue } from "./reminder";

export type ReminderRow = Selectable<Tables["reminders"]>;

type NewReminder = Pick<ReminderRow, "name" | "phone" | "occasionId" | "locale"> & YearlyDate & { cityId?: number };

export async function withOccasions(rows: ReminderRow[]): Promise<Reminder[]> {
  const occasions = await listOccasions();
  return rows.map(({ id, name, phone, occasionId, calendar, month, date, isStopped }) => {
    const occasion = occasions.find((one) => one.id === occasionId);
    const yearly = { calendar, month, date };
    return {
      id,
      name,
      phone,
      ...yearly,
      occasionId: occasion?.id ?? null,
      occasion: occasion?.name,
      day: comingOccurrence(yearly),
      isStopped: isStopped === 1,
    };
  });
}

const rowsOf = (customerId: number): Promise<ReminderRow[]> =>
  db().selectFrom("reminders").selectAll().where("customerId", "=", customerId).orderBy("id").execute();

/** The soonest first. */
export async function listReminders(customerId: number): Promise<Reminder[]> {
  return (await withOccasions(await rowsOf(customerId))).sort((a, b) => a.day.localeCompare(b.day));
}

/** By their phone where both have one, and otherwise by name. */
export function isSamePerson(one: { name: string; phone: string | null }, other: typeof one): boolean {
  const fold = (name: string): string => foldForSearch(name) || name;
  return one.phone && other.phone ? one.phone === other.phone : fold(one.name) === fold(other.name);
}

const isSameDate = (one: YearlyDate, other: YearlyDate): boolean =>
  monthValue(one) === monthValue(other) && one.date === other.date;

/** Adds one when there is no id. It first leaves for an occasion that is later than `after`. */
function write(customerId: number, reminder: NewReminder, after: Day, id?: number): Promise<Result> {
  return transaction(async () => {
    await lockCustomer(customerId);
    const rows = await rowsOf(customerId);
    const stored = rows.find((row) => row.id === id);
    if (id !== undefined && !stored) return refuse("notFound");
    if (rows.some((row) => row !== stored && isSamePerson(row, reminder) && isSameDate(row, reminder)))
      return refuse("reminderExists");

    if (stored) {
      // Correcting a name must not send this year's message again.
      const nextDay = isSameDate(stored, reminder) ? stored.nextDay : nextOccurrence(reminder, after);
      await db()
        .updateTable("reminders")
        .set({ ...reminder, nextDay })
        .where("id", "=", stored.id)
        .execute();
    } else {
      if (rows.length >= LIMITS.reminders) return refuse("remindersFull");
      await db()
        .insertInto("reminders")
        .values({ ...reminder, customerId, token: newShortSecret(), nextDay: nextOccurrence(reminder, after) })
        .execute();
    }
    return done;
  });
}

export function saveReminder(customerId: number, form: ReminderValues, locale: Locale, id?: number): Promise<Result> {
  const { name, phone = null, occasionId = null, month, date, agrees } = form;
  return transaction(async () => {
    if (occasionId && !(await listOccasions()).some((occasion) => occasion.id === occasionId))
      return refuse("invalidChoice", { field: "occasionId" });
    if (agrees) await setConsent(customerId, "reminders", true, "profile");
    return write(customerId, { name, phone, occasionId, ...month, date, locale }, dayOf(new Date()), id);
  });
}

export async function deleteReminder(customerId: number, id: number): Promise<void> {
  await transaction(async () => {
    const deleted = await db()
      .deleteFrom("reminders")
      .where("customerId", "=", customerId)
      .where("id", "=", id)
      .returningAll()
      .executeTakeFirst();
    if (deleted?.sentFor) await db().insertInto("oldStopLinks").values({ token: deleted.token, customerId }).execute();
  });
}

export async function setReminderStopped(customerId: number, id: number, isStopped: boolean): Promise<void> {
  await transaction(() =>
    db()
      .updateTable("reminders")
      .set({ isStopped: flag(isStopped) })
      .where("customerId", "=", customerId)
      .where("id", "=", id)
      .execute(),
  );
}

/** The day of a gift in each calendar, unless there is nothing to save or it is saved already. */
export async function reminderOffer(customerId: number, order: Order): Promise<YearlyDate[] | undefined> {
  const { gift, status, window } = order;
  if (!gift || isCalledOff(status) || !offersReminders()) return undefined;
  const dates = CALENDARS.map((calendar) => yearlyDateOf(window.day, calendar));
  const isSaved = (await rowsOf(customerId)).some(
    (row) => isSamePerson(row, gift) && nextOccurrence(row, addDays(window.day, -1)) === window.day,
  );
  return isSaved ? undefined : dates;
}

/** The button says what pressing it agrees to. */
export function remindOfOrder(customerId: number, order: Order, calendar: Calendar, locale: Locale): Promise<Result> {
  return transaction(async () => {
    await lockCustomer(customerId);
    const { gift, window, lines } = order;
    if (!gift || !(await reminderOffer(customerId, order))) return done;
    const { cityId } = await db()
      .selectFrom("orders")
      .select("cityId")
      .where("id", "=", order.id)
      .executeTakeFirstOrThrow();
    const fitting = await db()
      .selectFrom("productOccasions")
      .select("occasionId")
      .distinct()
      .where(
        "productId",
        "in",
        lines.map(({ productId }) => productId ?? 0),
      )
      .execute();
    // Of several, the wrong one would name a birthday as a wedding.
    const occasionId = (fitting.length === 1 && fitting[0]?.occasionId) || null;
    const hasPassed = window.day < dayOf(new Date());

    await setConsent(customerId, "reminders", true, "order");
    const reminder = {
      name: gift.name,
      phone: gift.phone,
      occasionId,
      cityId,
      locale,
      ...yearlyDateOf(window.day, calendar),
    };
    return write(customerId, reminder, hasPassed ? dayOf(new Date()) : window.day);
  });
}
