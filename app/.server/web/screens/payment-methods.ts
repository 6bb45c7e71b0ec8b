import type { ShownMethod } from "~/components/checkout/payment-options";
import type { PaymentOption } from "~/domain/orders/payments/options.server";
import { startPayment } from "~/domain/orders/payments/start-payment.server";
import type { RouteArgs } from "../connection";
import { refusalMessage } from "../forms";

export function shownMethods(args: RouteArgs, options: PaymentOption[]): ShownMethod[] {
  return options.map(({ method, refusal }) => ({ method, problem: refusal && refusalMessage(args, refusal) }));
}

export function openGateway({ request }: RouteArgs, orderId: number): ReturnType<typeof startPayment> {
  return startPayment(orderId, new URL(request.url).origin, /Mobi/.test(request.headers.get("User-Agent") ?? ""));
}
