import type { Rescheduling } from "~/components/gifts/reschedule-page";
import { postalAddressSchema } from "~/domain/addresses/schemas";
import { checkSlot } from "~/domain/delivery/schedule.server";
import { giveAddress, moveToSlot, type Party, scheduleOfOrder } from "~/domain/orders/gifts/arrange-delivery.server";
import type { RouteArgs } from "../connection";
import type { FormReply } from "../forms";
import { redirectTo } from "../respond";
import { readMapForm } from "./map-form";
import { offerFromQuery, readSlotForm } from "./slot-form";

// The recipient and the buyer use the same forms; they differ in how the order is found, and where they return.

export interface GiftAccess {
  orderId: number;
  party: Party;
  back: string;
}

export async function submitGiftAddress(
  args: RouteArgs,
  { orderId, party, back }: GiftAccess,
): Promise<Response | FormReply> {
  const form = await readMapForm(args, postalAddressSchema);
  if (!form.ok) return form.reply;
  const given = await giveAddress(orderId, party, form.value);
  return given.ok ? redirectTo(args, back, { toast: "recipient.addressSaved" }) : form.refuse(given);
}

export async function loadRescheduling(args: RouteArgs, { orderId, back }: GiftAccess): Promise<Rescheduling> {
  const { schedule, preparationMinutes, current } = await scheduleOfOrder(orderId);
  const isStillOpen = checkSlot(schedule, current, preparationMinutes).ok;
  return { offer: offerFromQuery(args, schedule, preparationMinutes, isStillOpen ? current : undefined), back };
}

export async function submitRescheduling(
  args: RouteArgs,
  { orderId, party, back }: GiftAccess,
): Promise<Response | FormReply> {
  const form = await readSlotForm(args);
  if (!form.ok) return form.reply;
  const moved = await moveToSlot(orderId, party, form.value.slot);
  return moved.ok ? redirectTo(args, back, { toast: "recipient.timeSaved" }) : form.refuse(moved);
}
