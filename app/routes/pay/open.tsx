import type { ReactNode } from "react";
import { redirect } from "react-router";
import { found } from "~/.server/web/respond";
import { openGateway } from "~/.server/web/screens/payment-methods";
import type { PageHandle } from "~/components/layout/page-handle";
import { PaymentResult } from "~/components/orders/payment-result";
import { orderIdOfPayToken } from "~/domain/orders/payments/start-payment.server";
import type { Route } from "./+types/open";

export const handle: PageHandle = { i18n: ["account", "payments"], robots: "disallow" };

/** An order's `payment_url`. An app opens it in a browser that has no session. */
export async function loader(args: Route.LoaderArgs): Promise<"nothingToPay" | "unknown" | "unavailable"> {
  const orderId = found(await orderIdOfPayToken(args.params.token));
  const started = await openGateway(args, orderId);
  if (started.ok) throw redirect(started.value);
  if (started.code === "paymentUnknown") return "unknown";
  return started.code === "nothingToPay" ? started.code : "unavailable";
}

export default function OpenGateway({ loaderData: outcome }: Route.ComponentProps): ReactNode {
  return <PaymentResult outcome={outcome} />;
}
