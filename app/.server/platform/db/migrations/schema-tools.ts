import type { ColumnDefinitionBuilder, CreateTableBuilder, Kysely, RawBuilder, SchemaModule } from "kysely";

export type Engine = "sqlite" | "postgres";

type Table = CreateTableBuilder<string, string>;
type Column = (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder;

export interface SchemaTools {
  schema: SchemaModule;
  engine: Engine;
  /** Starts a table whose `id` counts up and is never used twice. */
  tableWithId(name: string): Table;
  index(table: string, ...columns: string[]): Promise<void>;
  /** For moving rows. */
  run(statement: RawBuilder<unknown>): Promise<unknown>;
}

export function schemaTools<Schema>(handle: Kysely<Schema>, engine: Engine): SchemaTools {
  const { schema } = handle;
  const id: Column = (column) =>
    engine === "sqlite" ? column.primaryKey().autoIncrement() : column.primaryKey().generatedByDefaultAsIdentity();
  return {
    schema,
    engine,
    run: (statement) => statement.execute(handle),
    tableWithId: (name) => schema.createTable(name).addColumn("id", "integer", id),
    index: (table, ...columns) =>
      schema
        .createIndex(`${table}_by_${columns.join("_")}`)
        .on(table)
        .columns(columns)
        .execute(),
  };
}

export const required: Column = (column) => column.notNull();
export const zeroByDefault: Column = (column) => column.notNull().defaultTo(0);
export const primaryKey: Column = (column) => column.notNull().primaryKey();

export const refersTo =
  (table: string): Column =>
  (column) =>
    column.notNull().references(`${table}.id`);

export const mayReferTo =
  (table: string): Column =>
  (column) =>
    column.references(`${table}.id`);

/** The row is deleted with its parent. */
export const partOf =
  (table: string): Column =>
  (column) =>
    refersTo(table)(column).onDelete("cascade");

/** Adds `<name>_en` and `<name>_ar`. */
export const bilingual =
  (name: string) =>
  (table: Table): Table =>
    table.addColumn(`${name}_en`, "text", required).addColumn(`${name}_ar`, "text", required);

/** For lists that the owner orders, and retires from without touching past orders. */
export const curated = (table: Table): Table =>
  table.addColumn("position", "integer", zeroByDefault).addColumn("hidden", "integer", zeroByDefault);

export const postalAddress = (table: Table): Table =>
  table
    .addColumn("phone", "text", required)
    .addColumn("description", "text", required)
    .addColumn("map_name", "text")
    .addColumn("latitude", "double precision")
    .addColumn("longitude", "double precision")
    .addColumn("building_number", "text")
    .addColumn("apartment_number", "text")
    .addColumn("short_code", "text");
