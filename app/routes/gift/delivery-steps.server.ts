import type { RouteArgs } from "~/.server/http/connection";
import type { FormReply } from "~/.server/http/forms";
import { found, redirectTo } from "~/.server/http/respond";
import type { Rescheduling } from "~/components/gifts/reschedule-page";
import { postalAddressSchema } from "~/domain/addresses/schemas";
import { checkSlot } from "~/domain/delivery/schedule.server";
import { giveAddress, moveToSlot, type Party, scheduleOfOrder } from "~/domain/gifts/arrange-delivery.server";
import { recipientPath } from "~/domain/gifts/gift";
import type { Invitation } from "~/domain/gifts/recipient-view";
import { findInvitation } from "~/domain/gifts/recipient-view.server";
import { readMapForm } from "../account/map-step.server";
import { offerFromQuery, readSlotForm } from "../checkout/slot-offer.server";

// The recipient and the buyer use the same forms; they differ in how the order is found, and where they return.

export interface Arrangement {
  orderId: number;
  party: Party;
  back: string;
}

export async function invited({
  params,
}: {
  params: { token: string };
}): Promise<Arrangement & { invitation: Invitation }> {
  return { ...found(await findInvitation(params.token)), party: "recipient", back: recipientPath(params.token) };
}

export async function submitGiftAddress(
  args: RouteArgs,
  { orderId, party, back }: Arrangement,
): Promise<Response | FormReply> {
  const form = await readMapForm(args, postalAddressSchema);
  if (!form.ok) return form.reply;
  const given = await giveAddress(orderId, party, form.value);
  return given.ok ? redirectTo(args, back, { toast: "recipient.addressSaved" }) : form.refuse(given);
}

export async function loadRescheduling(args: RouteArgs, { orderId, back }: Arrangement): Promise<Rescheduling> {
  const { schedule, preparationMinutes, current } = await scheduleOfOrder(orderId);
  const isStillOpen = checkSlot(schedule, current, preparationMinutes).ok;
  return { offer: offerFromQuery(args, schedule, preparationMinutes, isStillOpen ? current : undefined), back };
}

export async function submitRescheduling(
  args: RouteArgs,
  { orderId, party, back }: Arrangement,
): Promise<Response | FormReply> {
  const form = await readSlotForm(args);
  if (!form.ok) return form.reply;
  const moved = await moveToSlot(orderId, party, form.value.slot);
  return moved.ok ? redirectTo(args, back, { toast: "recipient.timeSaved" }) : form.refuse(moved);
}
