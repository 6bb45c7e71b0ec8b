import { sendInvoiceXml } from "~/.server/web/screens/invoice-sheets";
import type { Route } from "./+types/invoice-xml";
import { ownOrder } from "./own-records.server";

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  return sendInvoiceXml((await ownOrder(args)).id, args.params.number);
}
