import type { ReactNode } from "react";
import { campaignOf } from "~/.server/web/campaign";
import { type FormReply, readForm, refusalMessage } from "~/.server/web/forms";
import { localeOf, localized } from "~/.server/web/i18n";
import { queryOf, redirectTo } from "~/.server/web/respond";
import { goOnToPay } from "~/.server/web/screens/payment-methods";
import { currentCustomer } from "~/.server/web/session";
import { CheckoutFrame } from "~/components/checkout/checkout-frame";
import { type Review, ReviewForm } from "~/components/checkout/review-form";
import type { PageHandle } from "~/components/layout/page-handle";
import { evaluateCheckout } from "~/domain/checkout/checkout.server";
import { STEP_PATHS } from "~/domain/checkout/choices";
import { confirmDraft, getDraft } from "~/domain/checkout/draft.server";
import { hashReview } from "~/domain/checkout/review.server";
import { confirmationSchema } from "~/domain/checkout/schemas";
import { unsentLinkState } from "~/domain/orders/gifts/gifts.server";
import { orderIdOfCheckout } from "~/domain/orders/orders.server";
import { cleanLine } from "~/domain/shared/text";
import type { Route } from "./+types/review";
import { openStep, pageInTheWay } from "./steps.server";

export const handle: PageHandle = { i18n: ["checkout", "gifts", "orders"] };

export { alwaysRevalidate as shouldRevalidate } from "~/components/forms/revalidation";

export async function loader(args: Route.LoaderArgs): Promise<Review> {
  // The key is in the URL so that coming Back here after ordering leads to the order, not to an empty cart.
  const keyInUrl = cleanLine(queryOf(args).get("key") ?? "");
  const placed = await orderIdOfCheckout(currentCustomer(args).id, keyInUrl);
  if (placed !== undefined) throw redirectTo(args, `/order/${placed}`);

  const { draft, checkout, summary } = await openStep(args, "review");
  const { cart, destination, slot, payment } = checkout;
  if (!draft.key || !destination.ok || !slot.ok || !payment.ok) throw redirectTo(args, STEP_PATHS.destination);
  if (!keyInUrl) throw redirectTo(args, `${STEP_PATHS.review}?key=${draft.key}`);

  const { recipient } = destination.value;
  return {
    checkoutKey: draft.key,
    reviewed: hashReview(checkout),
    facts: localized(args, {
      ...destination.value,
      gift: recipient && { ...recipient, linkState: unsentLinkState() },
      window: slot.value,
      paymentMethod: payment.value,
      company: draft.choices.company,
      substitution: draft.choices.substitution ?? "allow",
    }),
    couponProblem: cart.coupon?.refusal && refusalMessage(args, cart.coupon.refusal),
    summary,
  };
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const customer = currentCustomer(args);
  const form = await readForm(args, confirmationSchema);
  if (!form.ok) return form.reply;
  const placed = await confirmDraft(customer, { ...form.value, locale: localeOf(args), campaign: campaignOf(args) });
  if (!placed.ok) {
    const trouble = pageInTheWay(await evaluateCheckout(customer.id, (await getDraft(customer.id)).choices), "review");
    return trouble ? redirectTo(args, `${trouble}?notOrdered`) : form.refuse({ ...placed, field: undefined });
  }

  return goOnToPay(args, placed.value);
}

export default function ReviewRoute({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return (
    <CheckoutFrame step="review" summary={loaderData.summary}>
      <ReviewForm {...loaderData} lastResult={actionData} />
    </CheckoutFrame>
  );
}
