import { readBilingual } from "~/.server/db/values";
import { shownRows } from "../curated.server";
import type { Category, Occasion } from "./product";

export async function listCategories(): Promise<Category[]> {
  const rows = await shownRows("categories");
  return rows.map((row) => ({ id: row.id, name: readBilingual(row, "name") }));
}

export async function listOccasions(): Promise<Occasion[]> {
  const rows = await shownRows("occasions");
  return rows.map((row) => ({ id: row.id, name: readBilingual(row, "name"), picture: row.picture }));
}
