import { AsyncLocalStorage } from "node:async_hooks";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { CamelCasePlugin, type Dialect, type Driver, Kysely, type KyselyPlugin, sql } from "kysely";
import { type Config, ConfigError } from "../config";
import { logger, tracedRequestId } from "../logger";
import { singleton } from "../singleton";
import { type CatalogueChange, changeMadeBy, renewVersions } from "./catalogue-changes";
import { migrate } from "./migrate";
import type { Engine } from "./migrations/schema-tools";
import { postgresDialect } from "./postgres";
import { isSqliteBusy, sqliteDialect } from "./sqlite";
import type { Tables } from "./tables";

const BUSY_PATIENCE_MS = 15_000;

const [outerHandle, setOuterHandle] = singleton<Kysely<Tables>>("database");
const [engine, setEngine] = singleton<Engine>("database engine");
const openTransaction = new AsyncLocalStorage<{ handle: Kysely<Tables>; changes: Set<CatalogueChange> }>();

/** The handle to query with: the surrounding transaction when there is one. */
export function db(): Kysely<Tables> {
  return openTransaction.getStore()?.handle ?? outerHandle();
}

export function isInTransaction(): boolean {
  return openTransaction.getStore() !== undefined;
}

/**
 * Every write goes through here. It rolls back when `work` throws or returns a refusal (`ok: false`), and a nested
 * call joins the outer one. Never wait for a file or the network inside: on SQLite every other query waits too.
 */
export async function transaction<T>(work: () => Promise<T>): Promise<T> {
  if (openTransaction.getStore()) return work();
  return whenNotBusy(async () => {
    try {
      return await outerHandle()
        .transaction()
        .execute(async (handle) => {
          const changes = new Set<CatalogueChange>();
          return openTransaction.run({ handle, changes }, async () => {
            const result = await work();
            if (isRefusal(result)) throw new Rollback(result);
            await renewVersions(handle, changes);
            return result;
          });
        });
    } catch (error) {
      if (error instanceof Rollback) return error.result as T;
      throw error;
    }
  });
}

export async function openDatabase({ DATABASE_URL, DATA_DIR }: Config): Promise<void> {
  const dialect = DATABASE_URL ? postgresDialect(DATABASE_URL) : sqliteDialect(path.join(DATA_DIR, "shop.sqlite"));
  const handle = new Kysely<Tables>({
    dialect: refusingOuterHandle(dialect),
    plugins: [watchingWrites, new CamelCasePlugin()],
    log: ({ query, queryDurationMillis: ms }) =>
      logger.debug({ requestId: tracedRequestId.getStore(), sql: query.sql, ms }, "Queried"),
  });
  setOuterHandle(handle);
  setEngine(DATABASE_URL ? "postgres" : "sqlite");
  if (DATABASE_URL) {
    await sql`select 1`.execute(handle).catch((error: NodeJS.ErrnoException) => {
      throw new ConfigError(`DATABASE_URL must name a database that answers (${error.message || error.code})`);
    });
  }
  await whenNotBusy(() => migrate(handle.withoutPlugins(), engine()));
}

/** The database with its own names and none of the guards above, for backups. */
export function rawDatabase<Schema>(): { handle: Kysely<Schema>; engine: Engine } {
  return { handle: outerHandle().withoutPlugins() as unknown as Kysely<Schema>, engine: engine() };
}

export function closeDatabase(): Promise<void> {
  return outerHandle().destroy();
}

class Rollback extends Error {
  constructor(readonly result: unknown) {
    super("The work was refused");
  }
}

function isRefusal(result: unknown): boolean {
  return typeof result === "object" && result !== null && "ok" in result && result.ok === false;
}

async function whenNotBusy<T>(attempt: () => Promise<T>): Promise<T> {
  const giveUpAt = performance.now() + BUSY_PATIENCE_MS;
  for (let pauseMs = 5; ; pauseMs = Math.min(pauseMs * 2, 200)) {
    try {
      return await attempt();
    } catch (error) {
      if (!isSqliteBusy(error) || performance.now() > giveUpAt) throw error;
      await sleep(pauseMs * (0.5 + Math.random()));
    }
  }
}

/** A query built before a transaction and run inside it would wait for SQLite's one connection for good. */
function refusingOuterHandle(dialect: Dialect): Dialect {
  const driver = dialect.createDriver();
  const acquire = driver.acquireConnection.bind(driver);
  driver.acquireConnection = () =>
    openTransaction.getStore() ? Promise.reject(new Error("The outer handle is used inside a transaction")) : acquire();
  return Object.assign(dialect, { createDriver: (): Driver => driver });
}

const watchingWrites: KyselyPlugin = {
  transformQuery({ node }) {
    if (!/^(Insert|Update|Delete)QueryNode$/.test(node.kind)) return node;
    const open = openTransaction.getStore();
    // Outside one, it would not be retried while another process holds SQLite's lock.
    if (!open) throw new Error("A write must be inside transaction()");
    const change = changeMadeBy(node);
    if (change) open.changes.add(change);
    return node;
  },
  transformResult: async ({ result }) => result,
};

/** Brings SQLite's statistics up to date, by which it chooses indexes. PostgreSQL does that by itself. */
export async function analyzeDatabase(): Promise<void> {
  if (engine() === "sqlite") await whenNotBusy(() => sql`pragma optimize = 0x10012`.execute(outerHandle()));
}
