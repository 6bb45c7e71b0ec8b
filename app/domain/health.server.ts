import { db } from "~/.server/db/database";

export function databaseAnswers(): Promise<boolean> {
  return db()
    .selectFrom("settings")
    .select("name")
    .limit(1)
    .execute()
    .then(
      () => true,
      () => false,
    );
}
