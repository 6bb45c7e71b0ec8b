import { readBody } from "~/.server/web/body";
import { fail, localPath, stayOn } from "~/.server/web/respond";
import { currentCustomer } from "~/.server/web/session";
import { setConsent } from "~/domain/customers/consents.server";
import { whatsAppChoice } from "~/domain/workflows/messages/whatsapp.server";
import type { Route } from "./+types/whatsapp";

export { goHome as loader } from "~/.server/web/respond";

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { fields } = await readBody(args);
  const next = localPath(fields.get("next")) ?? "/profile/general-info";
  const customer = currentCustomer(args);
  if ((await whatsAppChoice(customer)) === undefined) fail(404, "notFound");
  await setConsent(
    customer.id,
    "whatsapp",
    fields.get("consent") === "yes",
    next.startsWith("/order/") ? "order" : "profile",
  );
  return stayOn(args, next, { toast: "reminders.updated" });
}
