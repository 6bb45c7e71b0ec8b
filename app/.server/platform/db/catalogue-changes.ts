import { randomBytes } from "node:crypto";
import {
  ColumnNode,
  DeleteQueryNode,
  InsertQueryNode,
  type Kysely,
  type OperationNode,
  TableNode,
  UpdateQueryNode,
} from "kysely";
import type { Tables } from "./tables";

/** Orders change `availability` all day long. The `offer` changes only when the owner edits it. */
export type CatalogueChange = Tables["catalogueVersions"]["name"];

/** Every table that a visitor's catalogue page reads. A test fails when one is missing. */
export const CATALOGUE_TABLES: readonly string[] = [
  ...([
    "settings",
    "contentPages",
    "slides",
    "galleryPhotos",
    "cardDesigns",
    "seasons",
    "reviews",
    "pictureLooks",
  ] as const),
  ...(["categories", "occasions", "products", "variants", "productOccasions", "productPictures", "redirects"] as const),
  ...(["addonGroups", "addons", "categoryAddonGroups", "productAddonGroups"] as const),
  ...(["cities", "branches", "slots", "slotDays", "specialDays"] as const),
] satisfies (keyof Tables)[];

/** Read from the query itself, so that no rule has to say so. Raw SQL and aliased tables are not seen. */
export function changeMadeBy(query: OperationNode): CatalogueChange | undefined {
  const table = writtenTable(query);
  if (!table || !CATALOGUE_TABLES.includes(table)) return undefined;
  const setsOnlyStock =
    UpdateQueryNode.is(query) &&
    query.updates?.every(({ column }) => ColumnNode.is(column) && column.column.name === "stock");
  return table === "slotDays" || setsOnlyStock ? "availability" : "offer";
}

function writtenTable(query: OperationNode): string | undefined {
  const target =
    (InsertQueryNode.is(query) && query.into) ||
    (UpdateQueryNode.is(query) && query.table) ||
    (DeleteQueryNode.is(query) && query.from.froms[0]);
  return target && TableNode.is(target) ? target.table.identifier.name : undefined;
}

/**
 * A transaction's last step, so that these rows are locked briefly and always after any others. A version is random
 * and not a count, which a restored backup would repeat.
 */
export async function renewVersions(handle: Kysely<Tables>, changes: Set<CatalogueChange>): Promise<void> {
  if (changes.size === 0) return;
  const version = randomBytes(9).toString("base64url");
  await handle
    .insertInto("catalogueVersions")
    .values([...changes].sort().map((name) => ({ name, version })))
    .onConflict((conflict) => conflict.column("name").doUpdateSet({ version }))
    .execute();
}
