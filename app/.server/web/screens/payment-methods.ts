import { redirect } from "react-router";
import type { ShownMethod } from "~/components/checkout/payment-options";
import type { PaymentOption } from "~/domain/orders/payments/options.server";
import { startPayment } from "~/domain/orders/payments/start-payment.server";
import { storefront } from "~/domain/workflows/storefront.server";
import type { RouteArgs } from "../connection";
import { refusalMessage } from "../forms";
import { redirectTo } from "../respond";

export async function shownMethods(args: RouteArgs, options: PaymentOption[]): Promise<ShownMethod[]> {
  const { wallets } = (await storefront()).settings;
  return options.map(({ method, refusal }) => ({
    method,
    problem: refusal && refusalMessage(args, refusal),
    ...(method === "card" && { wallets }),
  }));
}

export function openGateway({ request }: RouteArgs, orderId: number): ReturnType<typeof startPayment> {
  return startPayment(orderId, new URL(request.url).origin, /Mobi/.test(request.headers.get("User-Agent") ?? ""));
}

/** Where a buyer goes once their order is placed: to its gateway, or to the order itself. */
export async function goOnToPay(args: RouteArgs, orderId: number): Promise<Response> {
  const started = await openGateway(args, orderId);
  if (started.ok) return redirect(started.value, 303);
  if (started.code === "nothingToPay") return redirectTo(args, `/order/${orderId}`, { toast: "order.placed" });
  return redirectTo(
    args,
    `/order/${orderId}/pay?after=${started.code === "notEligible" ? "turnedDown" : "unavailable"}`,
  );
}
