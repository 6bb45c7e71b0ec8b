const AWAY_CODES = [
  // PostgreSQL: a broken connection, no resources, or a server that is stopping or starting.
  /^(08...|53...|57P0.)$/,
  /^SQLITE_(BUSY|FULL|IOERR)/,
  /^E(CONN(REFUSED|RESET)|PIPE|TIMEDOUT|(HOST|NET)UNREACH|NOTFOUND|AI_AGAIN)$/,
];

/** What `pg` throws with no code. */
const AWAY_MESSAGES = /^(Connection terminated|timeout exceeded when|Query read timeout)|is not queryable$/;

const codeOf = (error: Error): string => ("code" in error ? String(error.code) : "");

export function isDiskFull(error: unknown): boolean {
  return error instanceof Error && ["ENOSPC", "EDQUOT"].includes(codeOf(error));
}

/** Whether the database or the file store is away or full. That passes by itself, as a fault in the code does not. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const storageStatus = (error as { $metadata?: { httpStatusCode?: number } }).$metadata?.httpStatusCode ?? 0;
  return (
    AWAY_CODES.some((pattern) => pattern.test(codeOf(error))) ||
    AWAY_MESSAGES.test(error.message) ||
    isDiskFull(error) ||
    storageStatus >= 500 ||
    error.name === "TimeoutError"
  );
}
