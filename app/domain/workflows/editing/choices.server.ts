import { db } from "~/.server/platform/db/database";
import { readBilingual } from "~/.server/platform/db/values";
import type { Bilingual } from "~/i18n/locale";

export interface Choice {
  id: number;
  name: Bilingual;
}

/** Every row of a short list, hidden ones too, since a record may already refer to one. */
export async function everyChoice(
  table: "categories" | "occasions" | "addonGroups" | "cities" | "branches" | "zones",
): Promise<Choice[]> {
  const rows = await db()
    .selectFrom(table)
    .select(["id", "nameEn", "nameAr"])
    .orderBy("position")
    .orderBy("id")
    .execute();
  return rows.map((row) => ({ id: row.id, name: readBilingual(row, "name") }));
}
