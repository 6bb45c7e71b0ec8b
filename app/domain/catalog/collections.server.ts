import { readBilingual } from "~/.server/platform/db/values";
import { visibleRows } from "../shared/curated.server";
import type { Category, Occasion } from "./product";

export async function listCategories(): Promise<Category[]> {
  const rows = await visibleRows("categories");
  return rows.map((row) => ({ id: row.id, name: readBilingual(row, "name") }));
}

export async function listOccasions(): Promise<Occasion[]> {
  const rows = await visibleRows("occasions");
  return rows.map((row) => ({ id: row.id, name: readBilingual(row, "name"), picture: row.picture }));
}
