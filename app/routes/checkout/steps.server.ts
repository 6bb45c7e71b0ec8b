import type { RouteArgs } from "~/.server/web/connection";
import { localized } from "~/.server/web/i18n";
import { redirectTo } from "~/.server/web/respond";
import { currentCustomer } from "~/.server/web/session";
import type { CheckoutSummary } from "~/components/checkout/checkout-frame";
import { shortOfFreeDelivery } from "~/domain/cart/totals";
import { type Checkout, cartRefusal, evaluateCheckout, nextStep } from "~/domain/checkout/checkout.server";
import { CHECKOUT_STEPS, type CheckoutStep, STEP_PATHS } from "~/domain/checkout/choices";
import { type Draft, getDraft } from "~/domain/checkout/draft.server";

export interface OpenStep {
  draft: Draft;
  checkout: Checkout;
  summary: CheckoutSummary;
}

/** Loads the checkout for a step, or sends the shopper back to whatever needs them first. That page says why. */
export async function openStep(args: RouteArgs, step: CheckoutStep): Promise<OpenStep> {
  const { id } = currentCustomer(args);
  const draft = await getDraft(id);
  const checkout = await evaluateCheckout(id, draft.choices);
  const { cart, totals, settings, destination } = checkout;

  if (cartRefusal(cart)) throw redirectTo(args, "/cart");
  const due = nextStep(checkout);
  if (CHECKOUT_STEPS.indexOf(due) < CHECKOUT_STEPS.indexOf(step)) throw redirectTo(args, STEP_PATHS[due]);

  const isFeeUnknown = !destination.ok && shortOfFreeDelivery(totals.total, settings) > 0;
  const isPickup = destination.ok && destination.value.deliveryType === "pickup";
  const summary = { lines: localized(args, cart.lines), totals, couponCode: cart.coupon?.code, isFeeUnknown, isPickup };
  return { draft, checkout, summary };
}
