import { db } from "~/.server/platform/db/database";
import type { AddressInput } from "~/domain/addresses/schemas";
import { addUp, feeFor } from "~/domain/cart/totals";
import { findCity } from "~/domain/delivery/places.server";
import type { Zone } from "~/domain/delivery/zones";
import { checkDistrict, districtText, findZone } from "~/domain/delivery/zones.server";
import { getSettings } from "~/domain/settings/settings.server";
import type { Result } from "~/domain/shared/result";
import { done, refuse } from "~/domain/shared/result";
import type { StaffMember } from "~/domain/staff/staff";
import { replaceAddress } from "./change-delivery.server";
import { giftOf } from "./gifts/gifts.server";
import { recordEvent } from "./history.server";
import type { OrderRow } from "./lock.server";
import { notify } from "./notify.server";
import { changeTotal } from "./payments/change-total.server";
import { whileOpen } from "./staff-actions.server";
import { isBeforeDispatch } from "./status";
/**
 * Staff give or replace an order's address. One that replaces another before dispatch, and is in another zone, changes
 * the delivery fee. A gift's first address never does: it was priced without one.
 */
export function setAddress(
  orderId: number,
  input: Omit<AddressInput, "cityId" | "isDefault">,
  by: StaffMember,
): Promise<Result> {
  return whileOpen(orderId, async (order) => {
    if (order.deliveryType === "pickup") return refuse("notFound");
    const district = await checkDistrict(order.cityId, input, false);
    if (!district.ok) return district;
    const before = await db()
      .selectFrom("orderAddresses")
      .selectAll()
      .where("orderId", "=", orderId)
      .executeTakeFirst();
    const address = { ...input, mapName: input.mapName ?? (district.value && districtText(district.value)) };
    // Staff learn a gift's address from its recipient, so it is kept from the buyer like one that they typed.
    const replaced = await replaceAddress(order, order.deliveryType === "gift" ? "recipient" : "buyer", address, by);

    const hasMoved =
      input.districtId !== undefined ||
      (input.latitude !== undefined && (input.latitude !== before?.latitude || input.longitude !== before.longitude));
    const wasPricedByAddress = before !== undefined && !(await giftOf(orderId))?.token;
    const city = await findCity(order.cityId);
    if (!replaced.ok || !city || !hasMoved || !wasPricedByAddress || !isBeforeDispatch(order.status)) return replaced;
    const zone = await findZone(city, { ...input, districtId: district.value?.id });
    return zone.id === order.zoneId ? done : moveToZone(order, zone, by);
  });
}

async function moveToZone(order: OrderRow, zone: Zone, by: StaffMember): Promise<Result> {
  await db().updateTable("orders").set({ zoneId: zone.id }).where("id", "=", order.id).execute();
  const deliveryFee = feeFor(order.subtotal - order.discount, zone.deliveryFee, await getSettings()) + order.surcharge;
  if (deliveryFee === order.deliveryFee) return done;
  const totals = addUp({ ...order, deliveryFee });
  await recordEvent(order, "edited", by, { total: { from: order.total, to: totals.total } });
  await notify(order.id, "edited");
  return changeTotal(order, totals, by);
}
