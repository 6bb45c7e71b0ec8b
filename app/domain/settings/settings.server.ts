import { db, transaction } from "~/.server/platform/db/database";
import { DEFAULT_SETTINGS, type Settings } from "./settings";

export async function getSettings(): Promise<Settings> {
  const rows = await db().selectFrom("settings").selectAll().execute();
  const stored: Partial<Settings> = Object.fromEntries(rows.map(({ name, value }) => [name, JSON.parse(value)]));
  return { ...DEFAULT_SETTINGS, ...stored };
}

export async function saveSettings(changes: Partial<Settings>): Promise<void> {
  const rows = Object.entries(changes).map(([name, value]) => ({ name, value: JSON.stringify(value) }));
  await transaction(() =>
    db()
      .insertInto("settings")
      .values(rows)
      .onConflict((conflict) => conflict.column("name").doUpdateSet((row) => ({ value: row.ref("excluded.value") })))
      .execute(),
  );
}
