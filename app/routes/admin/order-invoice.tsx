import type { ReactNode } from "react";
import { fail } from "~/.server/web/respond";
import { invoiceSheetsOf } from "~/.server/web/screens/invoice-sheets";
import { InvoicePage } from "~/components/orders/invoice-page";
import type { InvoiceSheet, WithheldSheet } from "~/components/orders/invoice-sheet";
import type { Route } from "./+types/order-invoice";
import { orderAt } from "./order-at.server";

export async function loader(args: Route.LoaderArgs): Promise<(InvoiceSheet | WithheldSheet)[]> {
  const sheets = await invoiceSheetsOf((await orderAt(args)).id);
  return sheets.length > 0 ? sheets : fail(404, "notFound");
}

export default function StaffInvoice({ loaderData, params }: Route.ComponentProps): ReactNode {
  return <InvoicePage sheets={loaderData} orderPath={`/admin/orders/${params.orderId}`} />;
}
