import type { ReactNode } from "react";
import { found, redirectTo } from "~/.server/web/respond";
import { optionalSession } from "~/.server/web/session";
import type { PageHandle } from "~/components/layout/page-handle";
import { PaymentResult } from "~/components/orders/payment-result";
import { findOrder } from "~/domain/orders/orders.server";
import { handleReturn } from "~/domain/orders/payments/callbacks.server";
import type { Outcome } from "~/domain/orders/payments/payment";
import type { Route } from "./+types/return";

export const handle: PageHandle = { i18n: ["account", "payments"], robots: "disallow" };

/** A bank's app often returns in another browser, so this needs no session. Only the buyer learns which order it is. */
export async function loader(args: Route.LoaderArgs): Promise<Outcome> {
  const { orderId, outcome } = found(await handleReturn(args.params.token));
  const customer = optionalSession(args)?.customer;
  if (customer && (await findOrder(customer.id, orderId))) {
    if (outcome === "paid") throw redirectTo(args, `/order/${orderId}`, { toast: "paying.outcomes.paid.title" });
    if (outcome === "unpaid") throw redirectTo(args, `/order/${orderId}/pay?after=unpaid`);
  }
  return outcome;
}

export default function BackFromGateway({ loaderData: outcome }: Route.ComponentProps): ReactNode {
  return <PaymentResult outcome={outcome} />;
}
