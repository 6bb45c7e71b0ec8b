import { canSendBy, hasProvider } from "~/.server/platform/adapters/messages";
import { hasWhatsApp } from "~/.server/platform/adapters/whatsapp";
import { config } from "~/.server/platform/config";
import type { Channel, ChannelState } from "./message";
import { CHANNELS } from "./message";

export function channelStates(): Record<Channel, ChannelState> {
  const stateOf = (channel: Channel): ChannelState => {
    if (hasProvider(channel)) return "on";
    return canSendBy(channel) ? "log" : "off";
  };
  return { sms: stateOf("sms"), email: stateOf("email") };
}

/** An advert by SMS needs a sender name of its own. */
export function canPromoteBy(channel: Channel): boolean {
  return (
    canSendBy(channel) && !(channel === "sms" && hasProvider("sms") && config().TAQNYAT_PROMO_SENDER === undefined)
  );
}

export const offersReminders = (): boolean => CHANNELS.some(canPromoteBy);

/** The demo prints what it would send. */
export const offersWhatsApp = (): boolean => canSendBy("sms") && (hasWhatsApp() || config().DEMO);
