import { found } from "~/.server/web/respond";
import { daysOfQuarter, vatCsv } from "~/domain/workflows/reports/vat";
import { vatBetween } from "~/domain/workflows/reports/vat.server";
import type { Route } from "./+types/vat-csv";

export async function loader({ params: { quarter } }: Route.LoaderArgs): Promise<Response> {
  const { first, last } = found(daysOfQuarter(quarter));
  const headers = {
    "Content-Type": "text/csv; charset=utf-8",
    "Content-Disposition": `attachment; filename="vat-${quarter}.csv"`,
  };
  return new Response(vatCsv(await vatBetween(first, last)), { headers });
}
