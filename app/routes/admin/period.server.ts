import type { RouteArgs } from "~/.server/web/connection";
import { countParam } from "~/.server/web/respond";
import type { Period } from "~/components/admin/report-parts";
import { REPORT_SPANS } from "~/components/admin/report-parts";
import type { Day } from "~/domain/shared/time";
import { addDays } from "~/domain/shared/time";
import { dayFromQuery } from "./board-query.server";

/** The days that a report covers. */
export function periodFromQuery(args: RouteArgs): Period & { first: Day } {
  const span = REPORT_SPANS.find((days) => days === countParam(args, "days")) ?? 30;
  const until = dayFromQuery(args);
  return { span, until, first: addDays(until.day, 1 - span) };
}
