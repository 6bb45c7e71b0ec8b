import { recipientPath } from "~/domain/gifts/gift";
import type { Message } from "~/domain/messages/outbox.server";
import { DEFAULT_LOCALE } from "~/domain/text/locale";
import { localizePath } from "~/i18n/paths";
import { translatorFor } from "~/i18n/resources.server";
import type { WordedMessage } from "./adapters/messages";

export function wordMessage(message: Message, origin: string): WordedMessage {
  const { kind } = message;
  if (kind !== "recipientLink") {
    return { to: "staff", kind, text: translatorFor(DEFAULT_LOCALE)(`messages.${kind}`, { id: message.orderId }) };
  }
  const link = origin + localizePath(message.locale, recipientPath(message.token));
  return { to: message.phone, kind, text: translatorFor(message.locale)("messages.recipientLink", { link }) };
}
