import type { SelectQueryBuilder } from "kysely";

export interface Page<Row> {
  rows: Row[];
  total: number;
  /** The page shown: the one asked for, or the last when that is past the end. */
  page: number;
  pageCount: number;
}

/** One page of a query that already has its columns and its order. */
export async function pageOf<Schema, Table extends keyof Schema, Row>(
  query: SelectQueryBuilder<Schema, Table, Row>,
  wanted: number,
  size: number,
): Promise<Page<Row>> {
  // A first page with room to spare needs no count, which for a search would read the table again.
  const first = wanted === 1 ? await query.limit(size).execute() : undefined;
  if (first && first.length < size) return { rows: first, total: first.length, page: 1, pageCount: 1 };

  const counted = await query
    .clearSelect()
    .clearOrderBy()
    .select((rows) => rows.fn.countAll<number>().as("total"))
    .$castTo<{ total: number }>()
    .executeTakeFirstOrThrow();
  const { skipped, ...position } = positionIn(counted.total, wanted, size);
  return { rows: first ?? (await query.limit(size).offset(skipped).execute()), ...position };
}

/** Where a wanted page falls among so many rows, and how many come before it. */
export function positionIn(
  total: number,
  wanted: number,
  size: number,
): Omit<Page<never>, "rows"> & { skipped: number } {
  const pageCount = Math.max(1, Math.ceil(total / size));
  const page = Math.min(wanted, pageCount);
  return { total, page, pageCount, skipped: (page - 1) * size };
}
