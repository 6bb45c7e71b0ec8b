import { idParam } from "~/.server/web/respond";
import { sendInvoiceXml } from "~/.server/web/screens/invoice-sheets";
import type { Route } from "./+types/order-invoice-xml";

export function loader({ params }: Route.LoaderArgs): Promise<Response> {
  return sendInvoiceXml(idParam(params.orderId), params.number);
}
