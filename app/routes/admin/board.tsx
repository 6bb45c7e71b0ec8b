import type { ReactNode } from "react";
import { localized } from "~/.server/web/i18n";
import { countParam, queryOf } from "~/.server/web/respond";
import { currentStaff } from "~/.server/web/staff-session";
import { type Board, BoardPage } from "~/components/admin/orders/board-page";
import { areCodesPaused } from "~/domain/customers/request-reset.server";
import { listCities } from "~/domain/delivery/places.server";
import { groupByWindow } from "~/domain/orders/board";
import { findOutstanding, listBoard } from "~/domain/orders/board.server";
import { FLAGS } from "~/domain/orders/staff-order";
import { undoableSteps } from "~/domain/orders/undo.server";
import { setUpChecklist } from "~/domain/workflows/set-up-checklist.server";
import { zatcaStatus } from "~/domain/zatca/status.server";
import type { Route } from "./+types/board";
import { dayFromQuery, filtersFromQuery, idsFromQuery, viewFromQuery } from "./board-query.server";

export { actOnBoard as action } from "./board-actions.server";

export async function loader(args: Route.LoaderArgs): Promise<Board> {
  const now = new Date();
  const chosenDay = dayFromQuery(args);
  const view = viewFromQuery(args, chosenDay.day);
  const outstanding = await findOutstanding(now);
  const { rows, ...paging } = await listBoard(view, filtersFromQuery(args), outstanding, countParam(args, "page") ?? 1);
  return localized(args, {
    view,
    chosenDay,
    paging,
    groups: groupByWindow(rows, now),
    flags: FLAGS.map((flag) => ({ flag, count: outstanding.flagged[flag].length })),
    openByDay: outstanding.openByDay,
    cities: await listCities(),
    undoable: (await undoableSteps(currentStaff(args))).slice(0, countParam(args, "batch") ?? 1),
    skipped: queryOf(args).has("skipped") ? idsFromQuery(args, "skipped") : undefined,
    areCodesPaused: currentStaff(args).role === "owner" && (await areCodesPaused()),
    zatcaAlerts: currentStaff(args).role === "owner" ? (await zatcaStatus()).alerts : [],
    checklist: currentStaff(args).role === "owner" ? await setUpChecklist() : [],
  });
}

export default function BoardRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return <BoardPage board={loaderData} />;
}
