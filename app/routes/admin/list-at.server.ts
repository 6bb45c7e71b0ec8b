import type { RouteArgs } from "~/.server/web/connection";
import { localeOf, translator } from "~/.server/web/i18n";
import { found } from "~/.server/web/respond";
import { type Choices, labelOf } from "~/components/admin/editing/edit-input";
import type { ListRow } from "~/components/admin/editing/list-page";
import type { Values } from "~/domain/workflows/editing/form";
import { LIST_NAMES, LISTS, type List, type ListName } from "~/domain/workflows/editing/lists";
import type { Store, Stored } from "~/domain/workflows/editing/store.server";
import { STORES } from "~/domain/workflows/editing/stores.server";
import { describeValue } from "./edit-form.server";

/** The list that the URL names. */
export function listAt({ params }: { params: { list: string } }): List & { name: ListName; store: Store } {
  const name = found(LIST_NAMES.find((candidate) => candidate === params.list));
  const list: List = LISTS[name];
  return { ...list, name, store: STORES[name] };
}

/** A record as its row shows it, in the reader's language. */
export function toListRow(args: RouteArgs, { form, columns }: List, record: Stored<Values>, choices: Choices): ListRow {
  const t = translator(args);
  const [title, ...details] = columns.flatMap((column) => {
    const name = localeOf(args) === "ar" ? column.replace(/En$/, "Ar") : column;
    const input = form.inputs[name];
    const text = input && record[name] !== null ? describeValue(t, input, record[name], choices) : "";
    return text ? { label: labelOf(t, name), text } : [];
  });
  return {
    id: record.id,
    title: title?.text ?? "",
    details,
    picture: "picture" in form.inputs ? (record.picture as string | null) : undefined,
    isHidden: record.hidden === 1 || record.suspended === 1,
    isCategoryHidden: record.isCategoryHidden,
  };
}
