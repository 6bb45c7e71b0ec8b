const CODES = {
  unique: ["SQLITE_CONSTRAINT_UNIQUE", "23505"],
  reference: ["SQLITE_CONSTRAINT_FOREIGNKEY", "23503"],
};

/** Whether either engine refused a write for a repeated value, or for a row that another refers to. */
export function violates(constraint: keyof typeof CODES, error: unknown): boolean {
  return error instanceof Error && "code" in error && CODES[constraint].includes(String(error.code));
}
