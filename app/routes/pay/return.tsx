import type { ReactNode } from "react";
import { found, redirectTo } from "~/.server/http/respond";
import { optionalSession } from "~/.server/http/session";
import { PaymentNews } from "~/components/orders/payment-news";
import { findOrder } from "~/domain/orders/orders.server";
import { takeReturn } from "~/domain/payments/hints.server";
import type { Outcome } from "~/domain/payments/payment";
import type { Route } from "./+types/return";

/** A bank's app often returns in another browser, so this needs no session. Only the buyer learns which order it is. */
export async function loader(args: Route.LoaderArgs): Promise<Outcome> {
  const { orderId, outcome } = found(await takeReturn(args.params.token));
  const customer = optionalSession(args)?.customer;
  if (customer && (await findOrder(customer.id, orderId))) {
    if (outcome === "paid") throw redirectTo(args, `/order/${orderId}`, { toast: "paying.news.paid.title" });
    if (outcome === "unpaid") throw redirectTo(args, `/order/${orderId}/pay?after=unpaid`);
  }
  return outcome;
}

export default function BackFromGateway({ loaderData: news }: Route.ComponentProps): ReactNode {
  return <PaymentNews news={news} />;
}
