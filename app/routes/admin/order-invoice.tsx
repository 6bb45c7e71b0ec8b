import type { ReactNode } from "react";
import { fail, idParam } from "~/.server/web/respond";
import { invoiceSheetsOf } from "~/.server/web/screens/invoice-sheets";
import { InvoicePage } from "~/components/orders/invoice-page";
import type { InvoiceSheet, WithheldSheet } from "~/components/orders/invoice-sheet";
import type { Route } from "./+types/order-invoice";

export async function loader({ params }: Route.LoaderArgs): Promise<(InvoiceSheet | WithheldSheet)[]> {
  const sheets = await invoiceSheetsOf(idParam(params.orderId));
  return sheets.length > 0 ? sheets : fail(404, "notFound");
}

export default function StaffInvoice({ loaderData, params }: Route.ComponentProps): ReactNode {
  return <InvoicePage sheets={loaderData} orderPath={`/admin/orders/${params.orderId}`} />;
}
