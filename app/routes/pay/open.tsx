import type { ReactNode } from "react";
import { redirect } from "react-router";
import { found } from "~/.server/http/respond";
import { PaymentNews } from "~/components/orders/payment-news";
import { orderIdOfPayToken, startPayment } from "~/domain/payments/start-payment.server";
import type { Route } from "./+types/open";

/** An order's `payment_url`. An app opens it in a browser that has no session. */
export async function loader({ params, request }: Route.LoaderArgs): Promise<"nothingToPay" | "unavailable"> {
  const orderId = found(await orderIdOfPayToken(params.token));
  const started = await startPayment(orderId, new URL(request.url).origin);
  if (started.ok) throw redirect(started.value);
  return started.code === "nothingToPay" ? started.code : "unavailable";
}

export default function OpenGateway({ loaderData: news }: Route.ComponentProps): ReactNode {
  return <PaymentNews news={news} />;
}
