import { db } from "~/.server/platform/db/database";
import type { Customer } from "~/domain/customers/customer";
import { loadSchedule } from "~/domain/delivery/schedule.server";
import { getSettings } from "~/domain/settings/settings.server";
import type { PaymentMethod } from "~/domain/shared/payment-methods";
import { done, type Result, refuse } from "~/domain/shared/result";
import { recordEvent } from "../history.server";
import { changeOrder } from "../lock.server";
import { confirmAttempts } from "./confirm.server";
import { paymentDeadline } from "./deadline";
import { schedulePaymentSync } from "./ledger.server";
import { checkMethod, type PaymentOption, paymentOptionsFor, withEligibility } from "./options.server";
import { mayChangeMethod } from "./payment";

/** The ways to pay for an order that is placed, by the same rules as at checkout. Empty for someone else's. */
export async function optionsForOrder(customer: Customer, orderId: number): Promise<PaymentOption[]> {
  const own = db().selectFrom("orders").selectAll().where("customerId", "=", customer.id);
  const order = await own.where("id", "=", orderId).executeTakeFirst();
  if (!order) return [];
  const { specialDays } = await loadSchedule(order);
  const isPeakDay = specialDays.some(({ day, kind }) => day === order.day && kind === "peak");
  return withEligibility(paymentOptionsFor({ ...order, isPeakDay }, await getSettings()), customer, order.total);
}

/** Pages opened for the old method are withdrawn, and any money that still comes through them goes back. */
export async function changePaymentMethod(
  customer: Customer,
  orderId: number,
  paymentMethod: PaymentMethod,
): Promise<Result> {
  const checked = checkMethod(await optionsForOrder(customer, orderId), paymentMethod);
  if (!checked.ok) return checked;
  // The old method may have worked after all.
  const isCertain = await confirmAttempts(orderId);

  return changeOrder(orderId, async (order) => {
    if (order.customerId !== customer.id) return refuse("notFound");
    if (!mayChangeMethod(order)) return refuse("nothingToPay");
    if (order.paymentMethod === paymentMethod) return done;
    if (!isCertain) return refuse("paymentUnknown");
    const payBy = paymentDeadline({ ...order, paymentMethod }, order, new Date());
    await db()
      .updateTable("orders")
      .set({ paymentMethod, payBy, linkAmount: null })
      .where("id", "=", orderId)
      .execute();
    await schedulePaymentSync(orderId);
    await recordEvent(order, "method", "customer");
    return done;
  });
}
