import type { ReactNode } from "react";
import { localized } from "~/.server/web/i18n";
import { countParam, queryOf } from "~/.server/web/respond";
import { currentStaff } from "~/.server/web/staff-session";
import { type Board, BoardPage } from "~/components/admin/orders/board-page";
import { areCodesPaused } from "~/domain/customers/request-reset.server";
import { listBranches, listCities } from "~/domain/delivery/places.server";
import { groupByWindow } from "~/domain/orders/board";
import { findOutstanding, listBoard } from "~/domain/orders/board.server";
import { driversFor } from "~/domain/orders/drivers.server";
import { FLAGS } from "~/domain/orders/staff-order";
import { undoableSteps } from "~/domain/orders/undo.server";
import { may, ownBranches, worksFor } from "~/domain/staff/staff";
import { setUpChecklist } from "~/domain/workflows/set-up-checklist.server";
import { zatcaStatus } from "~/domain/zatca/status.server";
import type { Route } from "./+types/board";
import { dayFromQuery, filtersFromQuery, idsFromQuery, viewFromQuery } from "./board-query.server";

export { actOnBoard as action } from "./board-actions.server";

export async function loader(args: Route.LoaderArgs): Promise<Board> {
  const now = new Date();
  const chosenDay = dayFromQuery(args);
  const view = viewFromQuery(args, chosenDay.day);
  const member = currentStaff(args);
  const manages = may(member, "manage");
  const branches = (await listBranches()).filter(({ id }) => worksFor(member, id));
  const chosenBranch = branches.find(({ id }) => String(id) === queryOf(args).get("branch"));
  const branchIds = chosenBranch ? [chosenBranch.id] : ownBranches(member);
  const outstanding = await findOutstanding(now, branchIds);
  const { rows, ...paging } = await listBoard(
    view,
    { ...filtersFromQuery(args), branchIds },
    outstanding,
    countParam(args, "page") ?? 1,
  );
  return localized(args, {
    view,
    chosenDay,
    paging,
    groups: groupByWindow(rows, now),
    flags: FLAGS.map((flag) => ({ flag, count: outstanding.flagged[flag].length })),
    openByDay: outstanding.openByDay,
    cities: await listCities(),
    branches: branches.map(({ id, name }) => ({ id, name })),
    drivers: (await driversFor(member)).flatMap(({ id, name, suspended }) => (suspended ? [] : { id, name })),
    toAccept: outstanding.flagged.new,
    undoable: (await undoableSteps(currentStaff(args))).slice(0, countParam(args, "batch") ?? 1),
    skipped: queryOf(args).has("skipped") ? idsFromQuery(args, "skipped") : undefined,
    areCodesPaused: manages && (await areCodesPaused()),
    zatcaAlerts: manages ? (await zatcaStatus()).alerts : [],
    checklist: manages ? await setUpChecklist() : [],
  });
}

export default function BoardRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return <BoardPage board={loaderData} />;
}
