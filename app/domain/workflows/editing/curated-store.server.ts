import type { Insertable, Selectable } from "kysely";
import type { Tables } from "~/.server/platform/db/tables";
import type { CuratedTable } from "~/domain/shared/curated.server";
import { done } from "~/domain/shared/result";
import type { Values } from "./form";
import { anyTable, type Mapping, type Store, tableStore } from "./store.server";

type Placed = Values & { position: number | null };
type Unplaced<Fields> = Omit<Fields, "position">;

async function inOrder(table: string): Promise<{ id: number; position?: unknown }[]> {
  return anyTable().selectFrom(table).select(["id", "position"]).orderBy("position").orderBy("id").execute();
}

/** Puts a row at a place in its list, counted from 1, or else last. The others close up around it. */
async function moveTo(table: string, id: number, place: number | null): Promise<void> {
  const rows = await inOrder(table);
  const moved = rows.filter((row) => row.id !== id);
  moved.splice(place === null ? moved.length : Math.max(0, place - 1), 0, { id });
  for (const [index, row] of moved.entries()) {
    if (row.position === index + 1) continue;
    await anyTable()
      .updateTable(table)
      .set({ position: index + 1 })
      .where("id", "=", row.id)
      .execute();
  }
}

/** A list in the owner's order. Its form shows each record's place in it. */
export function curatedStore<Table extends CuratedTable, Fields extends Placed>(
  table: Table,
  { toRow, fromRow, afterSave }: Omit<Mapping<Table, Unplaced<Fields>>, "order">,
): Store<Fields> {
  return tableStore<Table, Fields>(table, {
    order: ["position"],
    toRow: ({ position: _, ...values }) => toRow(values),
    async fromRow(row) {
      const place = (await inOrder(table)).findIndex(({ id }) => id === (row as { id: number }).id) + 1;
      return { ...(await fromRow(row)), position: place } as Fields;
    },
    async afterSave(id, values) {
      await moveTo(table, id, values.position);
      return afterSave?.(id, values) ?? done;
    },
  });
}

/** For a form whose fields are exactly its table's columns. */
export const sameAsColumns = {
  toRow: <Fields extends Insertable<Tables[CuratedTable]>>(values: Fields): Fields => values,
  fromRow: <Row extends Selectable<Tables[CuratedTable]>>(row: Row): Row => row,
};
