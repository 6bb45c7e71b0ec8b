import { changeStatus } from "~/domain/orders/change-status.server";
import { loadOrder } from "~/domain/orders/load-orders.server";
import { markPaid } from "~/domain/orders/payments/mark-paid.server";
import { STATUS } from "~/domain/orders/status";
import { yearlyDateOf } from "~/domain/workflows/reminders/calendar.server";
import { saveReminder } from "~/domain/workflows/reminders/reminders.server";
import { startReview } from "~/domain/workflows/reviews/requests.server";
import { inDays, makeOrder, must, rowsOf, samplePickup } from "./factories";

export async function makeReminder(customer, day = inDays(3), values = {}) {
  const { date, ...month } = yearlyDateOf(day, "gregorian");
  must(
    await saveReminder(
      customer.id,
      { name: "Umm Saud", phone: "+966522222222", month, date, agrees: true, ...values },
      "en",
    ),
  );
  return (await rowsOf("reminders")).findLast(({ customerId }) => customerId === customer.id);
}

export async function makeDeliveredOrder(customer, choices, productId) {
  const id = await makeOrder(customer, choices, productId);
  must(await markPaid(id));
  for (const status of [STATUS.accepted, STATUS.delivered]) must(await changeStatus(id, status, "shop"));
  return id;
}

/** The link of a delivered order's review, in the sample shop. */
export async function makeReviewLink(customer, productId) {
  return startReview(await loadOrder(await makeDeliveredOrder(customer, await samplePickup(), productId)));
}
