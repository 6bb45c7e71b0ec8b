import { type Kysely, Migrator, sql } from "kysely";
import { createComingBack } from "~/.server/platform/db/migrations/017-coming-back";
import { prepareForSpeed } from "~/.server/platform/db/migrations/018-speed";
import { ConfigError } from "../config";
import { createCatalog } from "./migrations/001-catalog";
import { createCustomers } from "./migrations/002-customers";
import { createOrders } from "./migrations/003-orders";
import { createGifts } from "./migrations/004-gifts";
import { createBackOffice } from "./migrations/005-back-office";
import { createInvoices } from "./migrations/006-invoices";
import { createPayments } from "./migrations/007-payments";
import { createMessages } from "./migrations/008-messages";
import { createDeployment } from "./migrations/009-deployment";
import { createCatalogueVersions } from "./migrations/010-catalogue-versions";
import { prepareSettling } from "./migrations/011-settling";
import { addRepeatsAndNotices } from "./migrations/012-repeats-and-notices";
import { createZatca } from "./migrations/013-zatca";
import { createVariants } from "./migrations/014-variants";
import { addSignInCodes } from "./migrations/015-sign-in-codes";
import { extendOrders } from "./migrations/016-back-office-orders";
import { type Engine, type SchemaTools, schemaTools } from "./migrations/schema-tools";

/** Applied in the order of their names. A released migration never changes; add another. */
const migrations: Record<string, (tools: SchemaTools) => Promise<void>> = {
  "001-catalog": createCatalog,
  "002-customers": createCustomers,
  "003-orders": createOrders,
  "004-gifts": createGifts,
  "005-back-office": createBackOffice,
  "006-invoices": createInvoices,
  "007-payments": createPayments,
  "008-messages": createMessages,
  "009-deployment": createDeployment,
  "010-catalogue-versions": createCatalogueVersions,
  "011-settling": prepareSettling,
  "012-repeats-and-notices": addRepeatsAndNotices,
  "013-zatca": createZatca,
  "014-variants": createVariants,
  "015-sign-in-codes": addSignInCodes,
  "016-back-office-orders": extendOrders,
  "017-coming-back": createComingBack,
  "018-speed": prepareForSpeed,
};

export const MIGRATION_NAMES = Object.keys(migrations);

/** Applies some of the migrations, keeping no record. For a restore, which rebuilds the tables in its own transaction. */
export async function migrateWithin<Schema>(
  handle: Kysely<Schema>,
  engine: Engine,
  { after = "", through }: { after?: string; through?: string },
): Promise<void> {
  for (const [name, apply] of Object.entries(migrations)) {
    if (name > after && (through === undefined || name <= through)) await apply(schemaTools(handle, engine));
  }
}

/** Applies what is pending, in one transaction and under a lock, so instances that start together migrate once. */
export async function migrate<Schema>(handle: Kysely<Schema>, engine: Engine): Promise<void> {
  const steps = Object.entries(migrations).map(([name, apply]) => [
    name,
    { up: (inside: Kysely<unknown>) => apply(schemaTools(inside, engine)) },
  ]);
  const migrator = new Migrator({ db: handle, provider: { getMigrations: async () => Object.fromEntries(steps) } });
  // Rebuilding a table would otherwise delete the rows that refer to it. SQLite takes this only outside a transaction.
  if (engine === "sqlite") await sql`pragma foreign_keys = off`.execute(handle);
  const { error } = await migrator.migrateToLatest();
  if (engine === "sqlite") await sql`pragma foreign_keys = on`.execute(handle);
  const [, unknown] = /previously executed migration (\S+) is missing/.exec(String(error)) ?? [];
  if (unknown) {
    const variable = engine === "postgres" ? "DATABASE_URL" : "DATA_DIR";
    throw new ConfigError(
      `${variable} holds a database from a newer release (it has ${unknown}). Upgrade; nothing was changed`,
    );
  }
  if (error) throw error;
}
