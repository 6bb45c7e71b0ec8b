import type { Socket } from "node:net";
import { type Dialect, PostgresDialect } from "kysely";
import pg from "pg";
import { logger } from "../logger";

// Counts, sums and order totals are 64-bit in PostgreSQL, and all far below 2^53.
pg.types.setTypeParser(pg.types.builtins.INT8, Number);
pg.types.setTypeParser(pg.types.builtins.NUMERIC, Number);

const CONNECT_MS = 10_000;
const SILENCE_MS = 20_000;

let isSilenceLimited = false;

/**
 * From now on, a connection in use that falls silent is cut, so that a server which vanished is an outage and not a
 * hang. `pg`'s own time limit would hand it back to the pool in the middle of its transaction. A migration, a backup
 * or a restore may rightly be silent for longer, so only serving asks for this.
 */
export function limitPostgresSilence(): void {
  isSilenceLimited = true;
}

const socketOf = (client: pg.PoolClient): Socket => (client as unknown as pg.Client).connection.stream as Socket;

export function postgresDialect(connectionString: string): Dialect {
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: CONNECT_MS });
  pool.on("connect", (client) => {
    // Without listeners, a connection that the server closes would end the process.
    client.on("error", (err) => logger.warn({ err }, "Lost a database connection"));
    socketOf(client).on("timeout", () => socketOf(client).destroy());
  });
  pool.on("acquire", (client) => socketOf(client).setTimeout(isSilenceLimited ? SILENCE_MS : 0));
  pool.on("release", (_error, client) => socketOf(client).setTimeout(0));
  pool.on("error", () => undefined);
  return new PostgresDialect({ pool });
}
