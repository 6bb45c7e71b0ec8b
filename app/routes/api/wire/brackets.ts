import { LONGEST_LIST } from "./fields";

/** As deep as `items[0][addons][0][quantity]`. */
const DEEPEST = 5;

type Branch = Map<string, unknown>;

export function bracketName([first = "", ...inner]: string[]): string {
  return first + inner.map((key) => `[${key}]`).join("");
}

/**
 * Turns `addons[0][id]` into the nesting that JSON would have. A query-string library would merge the client's
 * fields into a posted file's own, and so let it name any path on the disk.
 */
export function nestFields(fields: Iterable<[name: string, value: unknown]>): Record<string, unknown> {
  const root: Branch = new Map();
  for (const [name, value] of fields) plant(root, String(name).replaceAll("]", "").split("[", DEEPEST), value);
  return toRecord(root);
}

function plant(branch: Branch, [key = "", ...inner]: string[], value: unknown): void {
  if (inner.length === 0) return void branch.set(key, value);
  const existing = branch.get(key);
  const child: Branch = existing instanceof Map ? existing : new Map();
  branch.set(key, child);
  plant(child, inner, value);
}

function toRecord(branch: Branch): Record<string, unknown> {
  return Object.fromEntries([...branch].map(([key, value]) => [key, settle(value)]));
}

/** Gaps in a list's numbering are closed. One with a huge index stays a record, which no schema takes for a list. */
function settle(value: unknown): unknown {
  if (!(value instanceof Map)) return value;
  const record = toRecord(value);
  const isList = Object.keys(record).every((key) => /^\d+$/.test(key) && Number(key) <= LONGEST_LIST);
  return isList ? Object.values(record) : record;
}
