import type { ReactNode } from "react";
import { localized } from "~/.server/web/i18n";
import { SalesPage, type ShownSales } from "~/components/admin/sales-page";
import { salesBetween } from "~/domain/workflows/reports/sales.server";
import type { Route } from "./+types/sales";
import { periodFromQuery } from "./period.server";

export async function loader(args: Route.LoaderArgs): Promise<ShownSales> {
  const { first, ...period } = periodFromQuery(args);
  return { ...period, sales: localized(args, await salesBetween(first, period.until.day)) };
}

export default function SalesRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return <SalesPage {...loaderData} />;
}
