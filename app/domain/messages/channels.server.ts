import { canSendBy, hasProvider } from "~/.server/platform/adapters/messages";
import type { Channel, ChannelState } from "./message";

export function channelStates(): Record<Channel, ChannelState> {
  const stateOf = (channel: Channel): ChannelState => {
    if (hasProvider(channel)) return "on";
    return canSendBy(channel) ? "log" : "off";
  };
  return { sms: stateOf("sms"), email: stateOf("email") };
}
