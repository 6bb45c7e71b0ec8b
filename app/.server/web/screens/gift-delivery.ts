import type { Cookie } from "react-router";
import type { Rescheduling } from "~/components/gifts/reschedule-page";
import { postalAddressSchema } from "~/domain/addresses/schemas";
import { checkSlot } from "~/domain/delivery/schedule.server";
import { giveAddress, moveToSlot, type Party, scheduleOfOrder } from "~/domain/orders/gifts/arrange-delivery.server";
import { LIMITS } from "~/domain/shared/limits";
import { phoneDoubt } from "~/domain/shared/phone";
import { newSecret } from "~/domain/shared/secrets.server";
import { MINUTES_PER_DAY } from "~/domain/shared/time";
import type { RouteArgs } from "../connection";
import { signedCookie } from "../cookies";
import type { FormReply } from "../forms";
import { redirectTo } from "../respond";
import { readMapForm } from "./map-form";
import { offerFromQuery, readSlotForm, shownSlot } from "./slot-form";

// The recipient and the buyer use the same forms; they differ in how the order is found, and where they return.

export interface GiftAccess {
  orderId: number;
  party: Party;
  back: string;
}

const deviceCookie = (): Cookie => signedCookie("recipient", 2 * LIMITS.daysAhead * MINUTES_PER_DAY * 60);

/** Names this browser, once a recipient has given an address from it. */
export async function recipientDevice({ request }: RouteArgs): Promise<string | undefined> {
  return (await deviceCookie().parse(request.headers.get("Cookie"))) ?? undefined;
}

export async function submitGiftAddress(
  args: RouteArgs,
  { orderId, party, back }: GiftAccess,
): Promise<Response | FormReply> {
  const form = await readMapForm(args, postalAddressSchema);
  if (!form.ok) return form.reply;
  const question = form.askOnce(phoneDoubt(form.value.phone));
  if (question) return question;

  const device = party === "recipient" ? ((await recipientDevice(args)) ?? newSecret()) : undefined;
  const given = await giveAddress(orderId, party, form.value, device);
  if (!given.ok) return form.refuse(given);
  const headers = device ? { "Set-Cookie": await deviceCookie().serialize(device) } : undefined;
  return redirectTo(args, back, { toast: "recipient.addressSaved", headers });
}

export async function loadRescheduling(args: RouteArgs, { orderId, back }: GiftAccess): Promise<Rescheduling> {
  const { schedule, preparationMinutes, current } = await scheduleOfOrder(orderId);
  const isStillOpen = checkSlot(schedule, current, preparationMinutes).ok;
  return {
    offer: {
      ...offerFromQuery(args, schedule, preparationMinutes, isStillOpen ? current : undefined),
      shown: shownSlot(current),
    },
    back,
  };
}

export async function submitRescheduling(
  args: RouteArgs,
  { orderId, party, back }: GiftAccess,
): Promise<Response | FormReply> {
  const form = await readSlotForm(args, orderId);
  if (!form.ok) return form.reply;
  const moved = await moveToSlot(orderId, party, form.value.slot);
  return moved.ok ? redirectTo(args, back, { toast: "recipient.timeSaved" }) : form.refuse(moved);
}
