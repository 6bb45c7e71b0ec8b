import { addDays, dayOf, instantAt, MINUTES_PER_DAY } from "~/domain/shared/time";

const HOUR_MS = 60 * 60_000;
const [MORNING, EVENING, NIGHT] = [9 * 60, 21 * 60, 22 * 60];

/**
 * When to remind a recipient who was asked for their address: halfway to the deadline or after a day, and in waking
 * hours. There is no reminder when it would come within an hour of the link or of the deadline.
 */
export function reminderWindow(askedAt: Date, deadline: Date): { dueAt: string; expiresAt: string } | undefined {
  const [asked, closes] = [askedAt.getTime(), deadline.getTime()];
  const ideal = Math.min((asked + closes) / 2, asked + MINUTES_PER_DAY * 60_000);
  const day = dayOf(new Date(ideal));

  const candidates = [day, addDays(day, 1), addDays(day, -1)].map((candidate) => {
    const at = (minute: number): number => instantAt(candidate, minute).getTime();
    return { due: Math.min(Math.max(ideal, at(MORNING)), at(EVENING)), expires: Math.min(at(NIGHT), closes) };
  });
  const chosen = candidates.find(({ due }) => due >= asked + HOUR_MS && due <= closes - HOUR_MS);
  return chosen && { dueAt: new Date(chosen.due).toISOString(), expiresAt: new Date(chosen.expires).toISOString() };
}
