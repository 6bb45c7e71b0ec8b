import { Kysely, sql } from "kysely";
import { migrateWithin } from "./migrate";
import type { Engine } from "./migrations/schema-tools";
import { sqliteDialect } from "./sqlite";

// Rows are copied as they are stored. Both engines hold the same plain values, so either can load the other's.

export type Row = Record<string, string | number | null>;
type Handle = Kysely<Record<string, Row>>;

export interface Batch {
  table: string;
  rows: Row[];
}

/** With the widest table, still far below either engine's limit on a statement's parameters. */
const BATCH_ROWS = 500;

/** The shop's own tables, so that any others in the same PostgreSQL database are neither copied nor dropped. */
async function ownTables(lastMigration?: string): Promise<{ name: string; hasId: boolean }[]> {
  const scratch: Handle = new Kysely({ dialect: sqliteDialect(":memory:") });
  await migrateWithin(scratch, "sqlite", { through: lastMigration });
  const tables = await scratch.introspection.getTables().finally(() => scratch.destroy());
  return tables.map(({ name, columns }) => ({
    name,
    hasId: columns.some((column) => column.name === "id" && column.isAutoIncrementing),
  }));
}

/** Holds the database as it is at this moment, without holding up a single write, for as long as `use` takes. */
export function withSnapshot(
  handle: Handle,
  engine: Engine,
  use: (batches: AsyncIterable<Batch>) => Promise<void>,
): Promise<void> {
  return handle.connection().execute(async (connection) => {
    await sql
      .raw(engine === "postgres" ? "begin isolation level repeatable read read only" : "begin")
      .execute(connection);
    try {
      // It is the first read that fixes the moment.
      await connection.selectFrom("settings").select("name").limit(1).execute();
      await use(readTables(connection, engine));
    } finally {
      await sql`rollback`.execute(connection);
    }
  });
}

async function* readTables(connection: Handle, engine: Engine): AsyncGenerator<Batch> {
  for (const { name: table } of await ownTables()) {
    for await (const rows of (engine === "postgres" ? byCursor : byRowId)(connection, table)) yield { table, rows };
  }
}

async function* byCursor(connection: Handle, table: string): AsyncGenerator<Row[]> {
  await sql`declare dump no scroll cursor for select * from ${sql.table(table)}`.execute(connection);
  for (;;) {
    const { rows } = await sql<Row>`fetch ${sql.lit(BATCH_ROWS)} from dump`.execute(connection);
    if (rows.length === 0) break;
    yield rows;
  }
  await sql`close dump`.execute(connection);
}

async function* byRowId(connection: Handle, table: string): AsyncGenerator<Row[]> {
  for (let after = 0; ; ) {
    const { rows } = await sql<Row>`
      select rowid as _place, * from ${sql.table(table)} where rowid > ${after} order by rowid limit ${BATCH_ROWS}
    `.execute(connection);
    if (rows.length === 0) return;
    after = Number(rows.at(-1)?._place);
    yield rows.map(({ _place, ...row }) => row);
  }
}

/**
 * Replaces every table with the batches, whole or not at all. They are loaded into the schema that they were read
 * from, which ends at `lastMigration`, and are then migrated like any older database.
 */
export async function loadSnapshot(
  handle: Handle,
  engine: Engine,
  lastMigration: string,
  batches: AsyncIterable<Batch>,
  beforeCommit: (inside: Handle) => Promise<unknown>,
): Promise<void> {
  const isPostgres = engine === "postgres";
  // SQLite takes this only outside a transaction. The keys are checked all at once, below.
  if (!isPostgres) await sql`pragma foreign_keys = off`.execute(handle);
  await handle.transaction().execute(async (inside) => {
    for (const { name } of await ownTables()) {
      await sql`drop table ${sql.table(name)} ${sql.raw(isPostgres ? "cascade" : "")}`.execute(inside);
    }
    await migrateWithin(inside, engine, { through: lastMigration });
    const tables = await ownTables(lastMigration);
    const names = tables.map(({ name }) => name);
    const checkReferences = isPostgres ? await liftReferences(inside, names) : () => checkSqliteReferences(inside);

    for await (const { table, rows } of batches) {
      if (!names.includes(table)) throw new Error(`The shop has no table called ${table}`);
      await inside.insertInto(table).values(rows).execute();
    }

    await checkReferences();
    for (const { name } of tables.filter(({ hasId }) => hasId && isPostgres)) {
      await sql`select setval(pg_get_serial_sequence(${name}, 'id'), max(id)) from ${sql.table(name)}`.execute(inside);
    }
    await migrateWithin(inside, engine, { after: lastMigration });
    await beforeCommit(inside);
  });
  if (!isPostgres) await sql`pragma foreign_keys = on`.execute(handle);
}

async function checkSqliteReferences(inside: Handle): Promise<void> {
  const [orphan] = (await sql<{ table: string }>`select * from pragma_foreign_key_check limit 1`.execute(inside)).rows;
  if (orphan) throw new Error(`A row of ${orphan.table} refers to one that is missing`);
}

/** Lets PostgreSQL take tables in any order. The returned function puts the foreign keys back, which checks them. */
async function liftReferences(inside: Handle, tables: string[]): Promise<() => Promise<void>> {
  const { rows: keys } = await sql<{ owner: string; name: string; definition: string }>`
    select conrelid::regclass::text as owner, conname as name, pg_get_constraintdef(oid) as definition
    from pg_constraint where contype = 'f' and conrelid::regclass::text in (${sql.join(tables)})
  `.execute(inside);
  for (const { owner, name } of keys)
    await sql`alter table ${sql.table(owner)} drop constraint ${sql.id(name)}`.execute(inside);
  return async () => {
    for (const { owner, name, definition } of keys) {
      await sql`alter table ${sql.table(owner)} add constraint ${sql.id(name)} ${sql.raw(definition)}`.execute(inside);
    }
  };
}
