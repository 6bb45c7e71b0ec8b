import { db, transaction } from "~/.server/platform/db/database";
import { saveAddress } from "~/domain/addresses/addresses.server";
import { customerForPhone, walkInCustomer } from "~/domain/customers/add-customer.server";
import { lockCustomer } from "~/domain/customers/lock.server";
import { findCustomerByPhone } from "~/domain/customers/look-up.server";
import { changeStatus } from "~/domain/orders/change-status.server";
import { recordEvent } from "~/domain/orders/history.server";
import { changeOrder } from "~/domain/orders/lock.server";
import { orderIdOfCheckout } from "~/domain/orders/orders.server";
import { staffDeadline } from "~/domain/orders/payments/deadline";
import { receivePayment } from "~/domain/orders/payments/mark-paid.server";
import { askByLink } from "~/domain/orders/payments/payment-link.server";
import { STATUS } from "~/domain/orders/status";
import type { Result } from "~/domain/shared/result";
import { done, ok, refuse, refuseEach } from "~/domain/shared/result";
import { newSecret } from "~/domain/shared/secrets.server";
import { dayOf } from "~/domain/shared/time";
import { audit } from "~/domain/staff/audit.server";
import type { StaffMember } from "~/domain/staff/staff";
import { worksFor } from "~/domain/staff/staff";
import { companyOf } from "~/domain/zatca/schemas";
import { currentUnit } from "~/domain/zatca/units.server";
import type { Destination } from "./destination.server";
import { reserve } from "./place-order.server";
import { quoteEntry } from "./quote-entry.server";
import type { OrderEntry } from "./staff-form";
import { recordDiscount } from "./staff-lines.server";
import { writeOrder } from "./write-order.server";

/** Places an order that staff have typed in, and returns its id. A refusal changes nothing, and adds no customer. */
export function enterOrder(entry: OrderEntry, by: StaffMember): Promise<Result<number>> {
  const { key = newSecret(), method, handover } = entry;
  return transaction(async (): Promise<Result<number>> => {
    const known = entry.phone ? await findCustomerByPhone(entry.phone) : undefined;
    if (known) await lockCustomer(known.id);
    const repeated = known ? await orderIdOfCheckout(known.id, key) : await counterSaleOf(key);
    if (repeated !== undefined) return ok(repeated);

    const { lines, destination, slot, totals, firstPayment, refusals } = await quoteEntry(entry, by);
    if (!destination || refusals.length > 0) return refuseEach(refusals);
    if (totals.total !== entry.expectedTotal) return refuse("totalIsNow", { details: { amount: totals.total } });
    const customer = entry.phone ? await customerForPhone(entry.phone, entry.name ?? "") : await walkInCustomer();
    const reserved = await reserve(lines, destination, slot, entry.overbook);
    if (!reserved.ok) return reserved;

    const paymentMethod = totals.total === 0 || !method ? "none" : method === "link" ? "card" : method;
    const isAwaited = method === "link" || (method === "bank_transfer" && firstPayment === 0);
    const id = await writeOrder(
      {
        customer,
        key,
        by,
        locale: entry.locale ?? "ar",
        source: entry.source ?? "phone",
        choices: { substitution: entry.substitution, company: (await currentUnit()) && companyOf(entry) },
      },
      { lines, totals, destination, slot, paymentMethod, payBy: slot && isAwaited ? staffDeadline(slot) : null },
    );
    const placed = { id, status: STATUS.pending };
    if (entry.note) await recordEvent(placed, "note", by, { note: entry.note });
    if (totals.discount > 0) await recordDiscount(placed, totals.discount, by);
    if (slot?.state === "full") {
      await recordEvent(placed, "overbooked", by);
      await audit(by, "orders", { action: "overbooked", orderId: id });
    }
    if (destination.address && !entry.addressId) await keepAddress(customer.id, entry, destination);

    const paid = await changeOrder(id, async (order) => {
      if (paymentMethod === "card") return askByLink(order, firstPayment, by);
      if (firstPayment > 0 || totals.total === 0)
        await receivePayment(order, { method: paymentMethod, amount: firstPayment }, by);
      return done;
    });
    if (!paid.ok) return paid;

    // Whoever took the order has accepted it, unless it is unpaid or another branch's.
    const steps =
      handover === "counter"
        ? [STATUS.accepted, STATUS.delivered]
        : (!isAwaited || totals.total === 0) && worksFor(by, destination.fulfillingBranchId)
          ? [STATUS.accepted]
          : [];
    for (const status of steps) {
      const changed = await changeStatus(id, status, by);
      if (!changed.ok) return changed;
    }
    return ok(id);
  });
}

/** A passer-by has no account for a repeat to be found under. */
async function counterSaleOf(key: string): Promise<number | undefined> {
  const today = db().selectFrom("orders").select("id").where("day", "=", dayOf(new Date())).where("slotId", "is", null);
  return (await today.where("checkoutKey", "=", key).executeTakeFirst())?.id;
}

/** So that it need not be dictated again. A full address book does not stop the order. */
async function keepAddress(
  customerId: number,
  { districtId }: OrderEntry,
  { address, cityId, recipient }: Destination,
): Promise<void> {
  if (!address) return;
  const { phone, description, latitude, longitude } = address;
  await saveAddress(customerId, {
    phone,
    description,
    latitude: latitude ?? undefined,
    longitude: longitude ?? undefined,
    cityId,
    districtId,
    recipientName: recipient?.name,
    isDefault: false,
  });
}
