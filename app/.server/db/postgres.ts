import { type Dialect, PostgresDialect } from "kysely";
import pg from "pg";
import { logger } from "../logger";

// Counts, sums and order totals are 64-bit in PostgreSQL, and all far below 2^53.
pg.types.setTypeParser(pg.types.builtins.INT8, Number);
pg.types.setTypeParser(pg.types.builtins.NUMERIC, Number);

export function postgresDialect(connectionString: string): Dialect {
  // Keep-alive probes notice a server that vanished without closing its connections.
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: 10_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  });
  // Without listeners, a connection that the server closes would end the process.
  pool.on("connect", (client) => client.on("error", (err) => logger.warn({ err }, "Lost a database connection")));
  pool.on("error", () => undefined);
  return new PostgresDialect({ pool });
}
