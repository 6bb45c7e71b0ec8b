import { db } from "~/.server/platform/db/database";
import type { Locale } from "~/i18n/locale";
import { changeCart } from "../cart/change-cart.server";
import type { Customer } from "../customers/customer";
import { orderIdOfCheckout } from "../orders/orders.server";
import { ok, type Result, refuse } from "../shared/result";
import { newSecret } from "../shared/secrets.server";
import { type Checkout, evaluateCheckout } from "./checkout.server";
import type { CheckoutChoices } from "./choices";
import { placeOrder } from "./place-order.server";

export interface Draft {
  /** Changes with every change of choice, so that an order is placed only on the choices that were reviewed. */
  key?: string;
  choices: CheckoutChoices;
}

export async function getDraft(customerId: number): Promise<Draft> {
  const row = await db()
    .selectFrom("checkoutDrafts")
    .selectAll()
    .where("customerId", "=", customerId)
    .executeTakeFirst();
  return row ? { key: row.key, choices: JSON.parse(row.choices) } : { choices: {} };
}

/** Saves one step's choices unless `verdict`, that step's part of the checkout, refuses them. Others are kept. */
export function chooseInDraft(
  customerId: number,
  change: CheckoutChoices,
  verdict: (checkout: Checkout) => Result<unknown>,
): Promise<Result<Checkout>> {
  return changeCart(customerId, async () => {
    const before = await getDraft(customerId);
    const choices = { ...before.choices, ...change };
    const checkout = await evaluateCheckout(customerId, choices);
    const judged = verdict(checkout);
    if (!judged.ok) return judged;

    // Another city or branch has other slots; the old choice is not a lost one, and should not be reported as such.
    if (change.destination && !checkout.slot.ok && checkout.slot.code === "slotClosed") choices.slot = undefined;

    const saved = { key: newSecret(), choices: JSON.stringify(choices) };
    if (saved.choices !== JSON.stringify(before.choices)) {
      await db()
        .insertInto("checkoutDrafts")
        .values({ customerId, ...saved })
        .onConflict((conflict) => conflict.column("customerId").doUpdateSet(saved))
        .execute();
    }
    return ok(checkout);
  });
}

/** Orders the draft that the shopper reviewed, and returns the order's id. */
export function confirmDraft(
  customer: Customer,
  { key, expectedTotal, locale }: { key: string; expectedTotal: number; locale: Locale },
): Promise<Result<number>> {
  return changeCart(customer.id, async () => {
    const draft = await getDraft(customer.id);
    if (draft.key !== key) {
      const placed = await orderIdOfCheckout(customer.id, key);
      return placed === undefined ? refuse("checkoutChanged") : ok(placed);
    }
    const placed = await placeOrder({ customer, key, choices: draft.choices, expectedTotal, locale });
    if (placed.ok) await db().deleteFrom("checkoutDrafts").where("customerId", "=", customer.id).execute();
    return placed;
  });
}
