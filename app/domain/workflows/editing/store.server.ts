import type { Insertable, Kysely, Selectable } from "kysely";
import { sql } from "kysely";
import { db, transaction } from "~/.server/platform/db/database";
import { type Page, pageOf } from "~/.server/platform/db/pages";
import type { Tables } from "~/.server/platform/db/tables";
import { violates } from "~/.server/platform/db/violations";
import { done, ok, type Refusal, type Result, refuse } from "~/domain/shared/result";
import type { Values } from "./form";

export const ROWS_PER_PAGE = 48;

export type Stored<Fields> = Fields & { id: number; isCategoryHidden?: boolean };

/** Where a list's records are kept, in the terms of its form. */
export interface Store<Fields extends Values = Values> {
  /** Only a store that `isSearchable` heeds the search. */
  page(page: number, search: string): Promise<Page<Stored<Fields>>>;
  isSearchable?: boolean;
  find(id: number): Promise<Fields | undefined>;
  /** What the owner should know before these values are saved. */
  question?(values: Fields, id?: number): Promise<Refusal | undefined>;
  /** Adds a record when there is no id. */
  save(values: Fields, id?: number): Promise<Result<number>>;
  remove(id: number): Promise<Result>;
}

export type TableWithId = { [Name in keyof Tables]: Tables[Name] extends { id: unknown } ? Name : never }[keyof Tables];

export interface Mapping<Table extends TableWithId, Fields> {
  toRow(values: Fields): Insertable<Tables[Table]>;
  fromRow(row: Selectable<Tables[Table]>): Fields | Promise<Fields>;
  /** Writes whatever the record keeps outside its own row, in the same transaction. It may still refuse the save. */
  afterSave?(id: number, values: Fields): Promise<Result>;
  /** Rows of the table that are not this list's. */
  except?: [column: string, value: string];
  /** By column; `-` in front of one reverses it. */
  order: string[];
  /** The field that no two records may share. */
  unique?: keyof Fields & string;
}

/** Kysely cannot name the columns of a table that is itself a type parameter. */
export const anyTable = (): Kysely<Record<string, Record<string, unknown> & { id: number }>> => db() as never;

export function tableStore<Table extends TableWithId, Fields extends Values>(
  name: Table,
  { toRow, fromRow, afterSave, order, unique, except }: Mapping<Table, Fields>,
): Store<Fields> {
  const table: string = name;
  const isListed = except ? sql<boolean>`${sql.ref(except[0])} != ${except[1]}` : sql<boolean>`true`;
  const read = async (row: Values): Promise<Stored<Fields>> => ({
    ...(await fromRow(row as Selectable<Tables[Table]>)),
    id: Number(row.id),
  });
  return {
    async page(page) {
      let query = anyTable().selectFrom(table).selectAll().where(isListed);
      for (const key of [...order, "id"]) query = query.orderBy(key.replace("-", ""), key[0] === "-" ? "desc" : "asc");
      const found = await pageOf(query, page, ROWS_PER_PAGE);
      return { ...found, rows: await Promise.all(found.rows.map(read)) };
    },
    async find(id) {
      const row = await anyTable()
        .selectFrom(table)
        .selectAll()
        .where(isListed)
        .where("id", "=", id)
        .executeTakeFirst();
      return row && read(row);
    },
    save: (values, id) =>
      transaction(async (): Promise<Result<number>> => {
        const row = toRow(values) as never;
        const write = id
          ? anyTable().updateTable(table).set(row).where("id", "=", id).where(isListed).returning("id")
          : anyTable().insertInto(table).values(row).returning("id");
        const saved = await write.executeTakeFirst();
        if (!saved) return refuse("notFound");
        const rest = (await afterSave?.(saved.id, values)) ?? done;
        return rest.ok ? ok(saved.id) : rest;
      }).catch((error: unknown) => refuseClash(error, unique)),
    remove: (id) =>
      transaction(() => anyTable().deleteFrom(table).where("id", "=", id).where(isListed).execute()).then(
        () => done,
        refuseInUse,
      ),
  };
}

export function refuseClash(error: unknown, field: string | undefined): Refusal {
  if (violates("unique", error)) return refuse("valueTaken", { field });
  // Something that the form offered was deleted while it was open.
  if (violates("reference", error)) return refuse("choiceGone");
  throw error;
}

/** Orders refer to what they were made of, so the database itself keeps a past order's parts from being deleted. */
export function refuseInUse(error: unknown): Refusal {
  if (!violates("reference", error)) throw error;
  return refuse("inUse");
}

/** Why a record cannot be deleted, if it cannot. Only the database knows, so this tries, and takes it back. */
export async function removalRefusal(store: Pick<Store, "remove">, id: number): Promise<Refusal | undefined> {
  const tried = await transaction(async () => ({ ok: false, removed: await store.remove(id) }));
  return tried.removed.ok ? undefined : tried.removed;
}
