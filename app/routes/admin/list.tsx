import type { ReactNode } from "react";
import { countParam, queryOf } from "~/.server/web/respond";
import { ListPage, type ShownList } from "~/components/admin/editing/list-page";
import type { Route } from "./+types/list";
import { choicesFor } from "./edit-form.server";
import { listAt, toListRow } from "./list-at.server";

export async function loader(args: Route.LoaderArgs): Promise<ShownList> {
  const list = listAt(args);
  const { name, store } = list;
  const { rows, ...paging } = await store.page(countParam(args, "page") ?? 1, queryOf(args).get("q") ?? "");
  const choices = await choicesFor(args, list.form);
  return {
    name,
    paging,
    isSearchable: store.isSearchable,
    rows: rows.map((row) => toListRow(args, list, row, choices)),
  };
}

export default function ListRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return <ListPage {...loaderData} />;
}
