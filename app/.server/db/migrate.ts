import { type Kysely, Migrator } from "kysely";
import { createCatalog } from "./migrations/001-catalog";
import { createCustomers } from "./migrations/002-customers";
import { createOrders } from "./migrations/003-orders";
import { createGifts } from "./migrations/004-gifts";
import { createBackOffice } from "./migrations/005-back-office";
import { createInvoices } from "./migrations/006-invoices";
import { type Engine, type SchemaTools, schemaTools } from "./migrations/schema-tools";

/** Applied in the order of their names. A released migration never changes; add another. */
const migrations: Record<string, (tools: SchemaTools) => Promise<void>> = {
  "001-catalog": createCatalog,
  "002-customers": createCustomers,
  "003-orders": createOrders,
  "004-gifts": createGifts,
  "005-back-office": createBackOffice,
  "006-invoices": createInvoices,
};

export async function migrate<Schema>(handle: Kysely<Schema>, engine: Engine): Promise<void> {
  const steps = Object.entries(migrations).map(([name, apply]) => [
    name,
    { up: ({ schema }: Kysely<unknown>) => apply(schemaTools(schema, engine)) },
  ]);
  const migrator = new Migrator({ db: handle, provider: { getMigrations: async () => Object.fromEntries(steps) } });
  const { error } = await migrator.migrateToLatest();
  if (error) throw error;
}
