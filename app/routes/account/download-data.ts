import { requireCustomer } from "~/.server/http/session";
import { exportCustomerData } from "~/domain/customers/export-data.server";
import type { Route } from "./+types/download-data";

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  return new Response(JSON.stringify(await exportCustomerData(requireCustomer(args)), null, 2), {
    headers: {
      "Content-Type": "application/json; charset=utf-8",
      "Content-Disposition": 'attachment; filename="my-data.json"',
    },
  });
}
