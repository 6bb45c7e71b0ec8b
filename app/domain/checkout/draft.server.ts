import { db } from "~/.server/platform/db/database";
import { isOwn } from "~/domain/addresses/address";
import { listAddresses } from "~/domain/addresses/addresses.server";
import { changeCart } from "../cart/change-cart.server";
import type { Customer } from "../customers/customer";
import { orderIdOfCheckout } from "../orders/orders.server";
import { ok, type Result, refuse } from "../shared/result";
import { newSecret } from "../shared/secrets.server";
import { type Checkout, evaluateCheckout } from "./checkout.server";
import type { CheckoutChoices } from "./choices";
import type { OrderRequest } from "./place-order.server";
import { placeOrder } from "./place-order.server";
import { changesSinceReview } from "./review.server";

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
  return row ? followDefaultAddress(customerId, row.key, JSON.parse(row.choices)) : { choices: {} };
}

/** The shopper's own address gives way to the default, once it is deleted or another is made the default. */
async function followDefaultAddress(customerId: number, key: string, choices: CheckoutChoices): Promise<Draft> {
  const { destination } = choices;
  if (destination?.deliveryType !== "address") return { key, choices };
  const saved = await listAddresses(customerId);
  const defaultId = saved.find(isOwn)?.id;
  const { addressId, defaultIdThen = defaultId } = destination;
  const stands = defaultIdThen === defaultId && saved.some(({ id }) => id === addressId);
  if (stands || defaultId === undefined || defaultId === addressId) return { key, choices };
  return {
    key: `${key}-${defaultId}`,
    choices: { ...choices, destination: { ...destination, addressId: defaultId, defaultIdThen: defaultId } },
  };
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
    if (change.destination?.deliveryType === "address") {
      choices.destination = { ...change.destination, defaultIdThen: (await listAddresses(customerId)).find(isOwn)?.id };
    }
    const checkout = await evaluateCheckout(customerId, choices);
    const judged = verdict(checkout);
    if (!judged.ok) return judged;

    // Another city or branch has other slots; the old choice is not a lost one, and should not be reported as such.
    if (change.destination && !checkout.slot.ok && checkout.slot.code === "slotClosed") choices.slot = undefined;

    // The one page then starts from these.
    const saved = { key: newSecret(), choices: JSON.stringify(choices), form: null };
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
  { reviewed, ...request }: Pick<OrderRequest, "key" | "expectedTotal" | "locale" | "campaign"> & { reviewed?: string },
): Promise<Result<number>> {
  const { key, expectedTotal } = request;
  return changeCart(customer.id, async () => {
    const repeated = await orderIdOfCheckout(customer.id, key);
    if (repeated !== undefined) return ok(repeated);

    const draft = await getDraft(customer.id);
    const checkout = await evaluateCheckout(customer.id, draft.choices);
    const also = reviewed ? changesSinceReview(reviewed, checkout) : [];
    const { total } = checkout.totals;
    if (also.length > 0 && total !== expectedTotal) return refuse("totalChanged", { details: { amount: total }, also });
    if (also.length > 0 || draft.key !== key) return refuse("checkoutChanged", { also });

    const placed = await placeOrder({ ...request, customer, choices: draft.choices });
    if (placed.ok) await db().deleteFrom("checkoutDrafts").where("customerId", "=", customer.id).execute();
    return placed;
  });
}
