import { sendInvoiceXml } from "~/.server/web/screens/invoice-sheets";
import type { Route } from "./+types/order-invoice-xml";
import { orderAt } from "./order-at.server";

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  return sendInvoiceXml((await orderAt(args)).id, args.params.number);
}
