import type { ReactNode } from "react";
import { redirect } from "react-router";
import { found } from "~/.server/web/respond";
import type { PageHandle } from "~/components/layout/page-handle";
import { PaymentResult } from "~/components/orders/payment-result";
import { orderIdOfPayToken, startPayment } from "~/domain/orders/payments/start-payment.server";
import type { Route } from "./+types/open";

export const handle: PageHandle = { i18n: ["account", "payments"], robots: "disallow" };

/** An order's `payment_url`. An app opens it in a browser that has no session. */
export async function loader({ params, request }: Route.LoaderArgs): Promise<"nothingToPay" | "unavailable"> {
  const orderId = found(await orderIdOfPayToken(params.token));
  const started = await startPayment(orderId, new URL(request.url).origin);
  if (started.ok) throw redirect(started.value);
  return started.code === "nothingToPay" ? started.code : "unavailable";
}

export default function OpenGateway({ loaderData: outcome }: Route.ComponentProps): ReactNode {
  return <PaymentResult outcome={outcome} />;
}
