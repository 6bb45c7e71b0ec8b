import { quantityOf } from "~/domain/cart/cart";
import { subtotalOf } from "~/domain/cart/totals";
import { stockAtBranch } from "~/domain/catalog/branch-stock.server";
import type { NewOrderLine } from "~/domain/orders/lines.server";
import { type Cart, cartTotals, preparationOf } from "../cart/cart";
import { getCart } from "../cart/cart.server";
import type { Totals } from "../cart/totals";
import type { DatedSlot, Schedule } from "../delivery/schedule";
import { checkSlot, loadSchedule } from "../delivery/schedule.server";
import { checkMethod, type PaymentOption, paymentOptionsFor } from "../orders/payments/options.server";
import type { Settings } from "../settings/settings";
import { getSettings } from "../settings/settings.server";
import type { PaymentMethod } from "../shared/payment-methods";
import { ok, type Refusal, type Result, refuse } from "../shared/result";
import type { CheckoutChoices, CheckoutStep } from "./choices";
import { type Destination, resolveDestination } from "./destination.server";

/** A cart and the choices made for it, each checked against the shop as it is now. */
export interface Checkout {
  cart: Cart;
  totals: Totals;
  settings: Settings;
  destination: Result<Destination>;
  /** Known once the destination is. */
  schedule?: Schedule;
  /** Why these goods cannot go to that destination. */
  shortfall?: Refusal;
  slot: Result<DatedSlot>;
  paymentOptions: PaymentOption[];
  payment: Result<PaymentMethod | "none">;
}

/** The pages show this and `placeOrder` acts on it, so the two cannot disagree. `goods` stand in for the cart. */
export async function evaluateCheckout(customerId: number, choices: CheckoutChoices, goods?: Cart): Promise<Checkout> {
  const settings = await getSettings();
  const cart = goods ?? (await getCart(customerId));
  const destination = await resolveDestination(customerId, choices.destination);
  const schedule = destination.ok ? await loadSchedule(destination.value) : undefined;
  const shortfall = destination.ok ? await shortfallOf(cart.lines, destination.value) : undefined;
  return withSlotAndPayment({ cart, settings, destination, schedule, shortfall }, choices);
}

/** The goods are below the zone's minimum, or the branch that would make them has too few. */
export async function shortfallOf(
  lines: NewOrderLine[],
  { minimum, fulfillingBranchId }: Destination,
): Promise<Refusal | undefined> {
  if (subtotalOf(lines) < minimum) return refuse("belowZoneMinimum", { details: { amount: minimum } });
  const counted = lines.flatMap(({ variantId, stock, ...line }) =>
    variantId === null || stock === null ? [] : { ...line, variantId },
  );
  const atBranch = await stockAtBranch(
    counted.map(({ variantId }) => variantId),
    fulfillingBranchId,
  );
  const short = counted.find(({ variantId }) => quantityOf(variantId, counted) > (atBranch.get(variantId) ?? Infinity));
  return (
    short && refuse("shortAtBranch", { details: { product: short.name, available: atBranch.get(short.variantId) } })
  );
}

/** The part of `evaluateCheckout` that reads nothing from the database. */
export function withSlotAndPayment(
  {
    cart,
    settings,
    destination,
    schedule,
    shortfall,
  }: Omit<Checkout, "totals" | "slot" | "paymentOptions" | "payment">,
  choices: CheckoutChoices,
): Checkout {
  const slot =
    schedule && choices.slot
      ? checkSlot(schedule, choices.slot, preparationOf(cart.lines))
      : refuse("slotRequired", { field: "slot" });

  const totals = cartTotals(
    cart,
    destination.ok ? destination.value.zoneFee : 0,
    settings,
    slot.ok ? slot.value.surcharge : 0,
  );
  const purchase = {
    total: totals.total,
    deliveryType: choices.destination?.deliveryType,
    isPeakDay: slot.ok && slot.value.peak,
  };
  const paymentOptions = paymentOptionsFor(purchase, settings);
  const payment = totals.total === 0 ? ok("none" as const) : checkMethod(paymentOptions, choices.paymentMethod);
  return { cart, totals, settings, destination, schedule, shortfall, slot, paymentOptions, payment };
}

export function cartRefusal({ lines }: Cart): Refusal | undefined {
  return lines.length === 0 ? refuse("cartEmpty") : lines.find((line) => line.refusal)?.refusal;
}

/** The first step that still needs the shopper. */
export function nextStep({ destination, slot, payment }: Checkout): CheckoutStep {
  if (!destination.ok) return "destination";
  if (!slot.ok) return "when";
  return payment.ok ? "review" : "payment";
}
