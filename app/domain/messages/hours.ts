import { addDays, dayOf, instantAt, minuteOf } from "~/domain/shared/time";

/** Promotional SMS is barred from 22:00 to 09:00, and in Ramadan from 01:00 to 12:00. These hours are safe all year. */
export const INVITATION_HOURS = { from: 12 * 60, until: 21 * 60 };

export function isInvitationHour(now: Date): boolean {
  return minuteOf(now) >= INVITATION_HOURS.from && minuteOf(now) < INVITATION_HOURS.until;
}

/** When those hours next begin. */
export function nextInvitationHour(now: Date): Date {
  return instantAt(addDays(dayOf(now), minuteOf(now) < INVITATION_HOURS.from ? 0 : 1), INVITATION_HOURS.from);
}
