import Database from "better-sqlite3";
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  SqliteAdapter,
  SqliteDriver,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";
import { LRUCache } from "lru-cache";

/** SQLite waits for a lock by blocking the process, so it gives up early and `transaction` retries. */
const BLOCKING_WAIT_MS = 10;

class ImmediateDriver extends SqliteDriver {
  // A deferred transaction that reads and then writes fails midway when another process wrote in between.
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw("begin immediate"));
  }
}

class TransactionalAdapter extends SqliteAdapter {
  // Makes Kysely run migrations in a transaction, so that a crash never leaves half of one.
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** Kysely prepares each query anew, which takes SQLite longer than running most of them. */
function keepingStatements(database: Database.Database): Database.Database {
  const prepare = database.prepare.bind(database);
  const statements = new LRUCache<string, Database.Statement>({
    max: 300,
    maxSize: 200_000,
    sizeCalculation: (_statement, sql) => sql.length,
    memoMethod: (sql) => prepare(sql),
  });
  return Object.assign(database, { prepare: (sql: string) => statements.memo(sql) });
}

export function sqliteDialect(file: string): Dialect {
  const database = new Database(file);
  database.pragma("journal_mode = WAL");
  database.pragma("synchronous = FULL");
  database.pragma("foreign_keys = ON");
  database.pragma(`busy_timeout = ${BLOCKING_WAIT_MS}`);
  return {
    createDriver: () => new ImmediateDriver({ database: keepingStatements(database) }),
    createAdapter: () => new TransactionalAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (kysely) => new SqliteIntrospector(kysely),
  };
}

export function isSqliteBusy(error: unknown): boolean {
  return error instanceof Database.SqliteError && error.code.startsWith("SQLITE_BUSY");
}
