import { AsyncLocalStorage } from "node:async_hooks";
import { format } from "node:util";
import { pino } from "pino";

interface LoggedError {
  type: string;
  message: string;
  code?: string;
  stack?: string;
  causes?: LoggedError[];
}

const DEEPEST_CAUSE = 3;

/** A library's message may quote what it was given: a URL's password, a token, an email or a phone. */
export function scrub(text: string): string {
  return text.replace(/(?<=:\/\/)[^\s/@]+@/g, "…@").replace(/[\w.+-]+@[\w-]+\.[\w.-]+|\+?\d{9,15}\b|[\w-]{32,}/g, "…");
}

/** Keeps only what names the fault. An error's other properties can hold the whole row or request that failed. */
function describeError(error: unknown, depth = 0): LoggedError {
  if (!(error instanceof Error)) return { type: typeof error, message: typeof error === "string" ? scrub(error) : "" };
  const causes = [error.cause ?? [], error instanceof AggregateError ? error.errors : []].flat();
  return {
    type: error.name,
    message: scrub(error.message),
    code: "code" in error ? String(error.code) : undefined,
    stack: error.stack?.match(/^ {4}at .*/gm)?.join("\n"),
    causes:
      causes.length > 0 && depth < DEEPEST_CAUSE ? causes.map((cause) => describeError(cause, depth + 1)) : undefined,
  };
}

/** Set only at the debug level, where it ties each query in the log to its request. */
export const tracedRequestId = new AsyncLocalStorage<string>();

// A line that cannot be written, as on a full disk, is dropped. Pino's own destination would retry it for ever.
process.stdout.on("error", () => undefined);

export const logger = pino(
  {
    base: undefined,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
    serializers: { err: (error) => describeError(error) },
  },
  process.stdout,
);

/** Makes what libraries print, and uncaught errors, JSON lines like the rest. */
export function captureStrayOutput(): void {
  for (const level of ["warn", "error"] as const) console[level] = (...parts) => logger[level](scrub(format(...parts)));
  process.removeAllListeners("warning").on("warning", (err) => logger.warn({ err }, "Node gave a warning"));
  process.on("uncaughtException", (err) => {
    logger.fatal({ err }, "The shop stopped on a fault");
    process.exit(1);
  });
}
