import type { ReactNode } from "react";
import { chosenCity, wantedDay } from "~/.server/web/city";
import { reminderCookie } from "~/.server/web/cookies";
import { refusalMessage } from "~/.server/web/forms";
import { localeOf, localized } from "~/.server/web/i18n";
import { queryOf, redirectTo } from "~/.server/web/respond";
import { shownMethods } from "~/.server/web/screens/payment-methods";
import { currentCustomer } from "~/.server/web/session";
import type { CheckoutPageData } from "~/components/checkout/checkout-page";
import { CheckoutPage } from "~/components/checkout/checkout-page";
import { CHECKOUT_FORM } from "~/components/checkout/choice-button";
import type { PageHandle } from "~/components/layout/page-handle";
import { occasionsOfProducts } from "~/domain/catalog/collections.server";
import { cartRefusal } from "~/domain/checkout/checkout.server";
import { lastOrderOf, loadPageState } from "~/domain/checkout/page-state.server";
import { hashPage } from "~/domain/checkout/review.server";
import { tallyOnce } from "~/domain/counts/counts.server";
import { buyerMustForward } from "~/domain/orders/gifts/gift";
import { unsentLinkState } from "~/domain/orders/gifts/gifts.server";
import { withEligibility } from "~/domain/orders/payments/options.server";
import { readyMessages } from "~/domain/personalization/ready-messages";
import { parseId } from "~/domain/shared/ids";
import { isGatewayMethod } from "~/domain/shared/payment-methods";
import { newSecret } from "~/domain/shared/secrets.server";
import { remindedRecipient } from "~/domain/workflows/reminders/links.server";
import { storefront } from "~/domain/workflows/storefront.server";
import { currentUnit } from "~/domain/zatca/units.server";
import type { Route } from "./+types/checkout";
import { summaryOf } from "./steps.server";

export const handle: PageHandle = { i18n: ["checkout", "payments", "gifts"], typedForm: CHECKOUT_FORM, isPlain: true };

export { alwaysRevalidate as shouldRevalidate } from "~/components/forms/revalidation";
export { submitCheckout as action } from "./submit-checkout.server";

export async function loader(args: Route.LoaderArgs): Promise<CheckoutPageData> {
  const customer = currentCustomer(args);
  const cookies = args.request.headers.get("Cookie");
  const day = wantedDay(cookies);
  const hints = {
    cityId: chosenCity(args, (await storefront()).cities)?.id,
    day,
    recipient: await remindedRecipient(customer.id, parseId(reminderCookie.read(cookies)), day),
  };
  const { values, checkout, addresses, branches, deliveryTypes, offer, lostSlot } = await loadPageState(
    customer,
    hints,
  );
  const { cart, totals, destination } = checkout;
  const last = await lastOrderOf(customer.id);
  // Back from a gateway's page must lead to the order, and not to an empty cart.
  if (cart.lines.length === 0 && last?.payBy && isGatewayMethod(last.paymentMethod))
    throw redirectTo(args, `/order/${last.id}`);
  if (cartRefusal(cart)) throw redirectTo(args, "/cart");
  tallyOnce("checkouts", customer.id);

  // An email that is missing is asked for on the page.
  const judged = await withEligibility(checkout.paymentOptions, customer, totals.total);
  const options = judged.map(({ method, refusal }) => ({
    method,
    refusal: refusal?.code === "gatewayNeedsEmail" ? undefined : refusal,
  }));
  const usable = options.flatMap(({ method, refusal }) => (refusal ? [] : method));
  const paymentMethod = [values.paymentMethod, customer.preferredPayment, last?.paymentMethod, ...usable].find((wish) =>
    usable.some((method) => method === wish),
  );
  const obstacle = destination.ok || destination.code === "addressRequired" ? checkout.shortfall : destination;
  const occasions = await occasionsOfProducts(cart.lines.map(({ productId }) => productId));

  return {
    values: { substitution: "allow", ...values, paymentMethod: paymentMethod ?? undefined },
    binding: { key: newSecret(), reviewed: hashPage(checkout), expectedTotal: totals.total },
    where: {
      deliveryTypes,
      addresses: localized(args, values.deliveryType === "pickup" ? [] : addresses),
      branches: localized(
        args,
        values.deliveryType === "pickup" ? branches.map(({ id, name, address }) => ({ id, name, address })) : [],
      ),
      mustForwardLink: buyerMustForward(unsentLinkState()),
      problem: obstacle && refusalMessage(args, obstacle),
    },
    offer: offer && {
      ...offer,
      slots: offer.slots.map(({ slotId, day, starts, ends, state, surcharge }) => ({
        slotId,
        day,
        starts,
        ends,
        state,
        surcharge,
      })),
    },
    lostSlot: lostSlot && refusalMessage(args, lostSlot),
    readyMessages: readyMessages(occasions, localeOf(args)),
    methods: await shownMethods(args, options),
    asksForEmail: judged.some(({ refusal }) => refusal?.code === "gatewayNeedsEmail"),
    takesCompanies: (await currentUnit()) !== undefined,
    couponProblem: cart.coupon?.refusal && refusalMessage(args, cart.coupon.refusal),
    holdsOtherThings: queryOf(args).has("buyNow") && cart.lines.length > 1,
    summary: summaryOf(args, checkout),
  };
}

export default function Checkout({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return <CheckoutPage {...loaderData} lastResult={actionData} />;
}
