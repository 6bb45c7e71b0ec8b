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
  const trouble = pageInTheWay(checkout, step);
  if (trouble) throw redirectTo(args, trouble);
  return { draft, checkout, summary: summaryOf(args, checkout) };
}

export function summaryOf(args: RouteArgs, { cart, totals, settings, destination }: Checkout): CheckoutSummary {
  const isFeeUnknown = !destination.ok && shortOfFreeDelivery(totals.total, settings) > 0;
  const isPickup = destination.ok && destination.value.deliveryType === "pickup";
  return { lines: localized(args, cart.lines), totals, couponCode: cart.coupon?.code, isFeeUnknown, isPickup };
}

/** The cart or an earlier step, if one of them needs the shopper before this step. */
export function pageInTheWay(checkout: Checkout, step: CheckoutStep): string | undefined {
  if (cartRefusal(checkout.cart)) return "/cart";
  const due = nextStep(checkout);
  return CHECKOUT_STEPS.indexOf(due) < CHECKOUT_STEPS.indexOf(step) ? STEP_PATHS[due] : undefined;
}
