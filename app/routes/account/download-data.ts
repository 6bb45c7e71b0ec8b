import { currentCustomer } from "~/.server/web/session";
import { exportCustomerData } from "~/domain/workflows/account/export-data.server";
import type { Route } from "./+types/download-data";

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  return new Response(JSON.stringify(await exportCustomerData(currentCustomer(args)), null, 2), {
    headers: {
      "Content-Type": "application/json; charset=utf-8",
      "Content-Disposition": 'attachment; filename="my-data.json"',
    },
  });
}
