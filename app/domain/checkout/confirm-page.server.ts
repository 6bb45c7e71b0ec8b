import { db } from "~/.server/platform/db/database";
import { changeCart } from "~/domain/cart/change-cart.server";
import { amendLine } from "~/domain/cart/write-line.server";
import type { Customer } from "~/domain/customers/customer";
import { addEmail } from "~/domain/customers/profile.server";
import { orderIdOfCheckout } from "~/domain/orders/orders.server";
import type { Result } from "~/domain/shared/result";
import { done, ok, refuse } from "~/domain/shared/result";
import { companyOf } from "~/domain/zatca/schemas";
import { currentUnit } from "~/domain/zatca/units.server";
import { evaluateCheckout } from "./checkout.server";
import type { CheckoutForm } from "./checkout-form";
import { gatewayRefusal } from "./order-at-once.server";
import type { OrderRequest } from "./place-order.server";
import { placeOrder } from "./place-order.server";
import { changesSincePage } from "./review.server";

/** Writes the messages that were changed on the page to their lines. */
export function saveMessages(customerId: number, messages: Map<number, string | undefined>): Promise<Result> {
  return changeCart(customerId, async () => {
    for (const [lineId, message] of messages) {
      const saved = await amendLine(customerId, lineId, { personalization: { message } });
      if (!saved.ok) return saved;
    }
    return done;
  });
}

/** Orders what the page showed, with the messages that were changed on it. Returns the order's id. */
export async function confirmPage(
  buyer: Customer,
  form: CheckoutForm,
  messages: Map<number, string | undefined>,
  visit: Pick<OrderRequest, "locale" | "campaign">,
): Promise<Result<number>> {
  const { key, reviewed = "", expectedTotal, destination, slot, paymentMethod, substitution } = form;
  const choices = { destination, slot, paymentMethod, substitution, company: (await currentUnit()) && companyOf(form) };

  const added = !buyer.email && form.email ? await addEmail(buyer.id, form.email) : done;
  const customer = { ...buyer, email: buyer.email ?? (added.ok ? form.email : undefined) ?? null };
  const turnedDown = await gatewayRefusal({ customer, choices });
  if (turnedDown)
    return turnedDown.code === "gatewayNeedsEmail"
      ? refuse(added.ok ? "emailForInstalments" : "emailOfAnother", { field: "email" })
      : turnedDown;

  return changeCart(customer.id, async () => {
    const repeated = await orderIdOfCheckout(customer.id, key);
    if (repeated !== undefined) return ok(repeated);
    const checkout = await evaluateCheckout(customer.id, choices);
    const also = changesSincePage(reviewed, checkout);
    const { total } = checkout.totals;
    if (also.length > 0)
      return total === expectedTotal
        ? refuse("checkoutChanged", { also })
        : refuse("totalChanged", { details: { amount: total }, also });

    const saved = await saveMessages(customer.id, messages);
    if (!saved.ok) return saved;
    const placed = await placeOrder({ customer, key, choices, expectedTotal, ...visit });
    if (placed.ok) await db().deleteFrom("checkoutDrafts").where("customerId", "=", customer.id).execute();
    return placed;
  });
}
