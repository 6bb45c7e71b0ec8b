import { pino } from "pino";

export const logger = pino({
  base: undefined,
  timestamp: pino.stdTimeFunctions.isoTime,
  formatters: { level: (level) => ({ level }) },
  // PostgreSQL errors quote the offending row, which may hold a phone or an address.
  redact: { paths: ["err.detail", "err.where"], remove: true },
});
