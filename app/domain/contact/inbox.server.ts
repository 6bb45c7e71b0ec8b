import { db, transaction } from "~/.server/platform/db/database";
import { type Page, pageOf } from "~/.server/platform/db/pages";
import { flag } from "~/.server/platform/db/values";

const MESSAGES_PER_PAGE = 20;

export interface InboxMessage {
  id: number;
  name: string;
  email: string;
  phone: string | null;
  message: string;
  sentAt: string;
}

/** Newest first. */
export function listInbox(answered: boolean, page: number): Promise<Page<InboxMessage>> {
  const messages = db()
    .selectFrom("contactMessages")
    .select(["id", "name", "email", "phone", "message", "sentAt"])
    .where("answered", "=", flag(answered));
  return pageOf(messages.orderBy("id", "desc"), page, MESSAGES_PER_PAGE);
}

export async function countUnanswered(): Promise<number> {
  const { count } = await db()
    .selectFrom("contactMessages")
    .select(({ fn }) => fn.countAll<number>().as("count"))
    .where("answered", "=", 0)
    .executeTakeFirstOrThrow();
  return count;
}

export async function markAnswered(id: number, answered: boolean): Promise<void> {
  await transaction(() =>
    db()
      .updateTable("contactMessages")
      .set({ answered: flag(answered) })
      .where("id", "=", id)
      .execute(),
  );
}
