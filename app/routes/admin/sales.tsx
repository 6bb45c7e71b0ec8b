import type { ReactNode } from "react";
import { localized } from "~/.server/web/i18n";
import { countParam } from "~/.server/web/respond";
import { SALES_SPANS, SalesPage, type ShownSales } from "~/components/admin/sales-page";
import { addDays } from "~/domain/shared/time";
import { salesBetween } from "~/domain/workflows/reports/sales.server";
import type { Route } from "./+types/sales";
import { dayFromQuery } from "./board-query.server";

export async function loader(args: Route.LoaderArgs): Promise<ShownSales> {
  const span = SALES_SPANS.find((days) => days === countParam(args, "days")) ?? 30;
  const until = dayFromQuery(args);
  return { span, until, sales: localized(args, await salesBetween(addDays(until.day, 1 - span), until.day)) };
}

export default function SalesRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return <SalesPage {...loaderData} />;
}
