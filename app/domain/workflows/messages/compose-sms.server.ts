import type { Sms } from "~/.server/platform/adapters/taqnyat";
import { recipientPath } from "~/domain/orders/gifts/gift";
import { formatMoney } from "~/domain/shared/format";
import { linkTo } from "~/domain/shared/links.server";
import type { Locale } from "~/i18n/locale";
import { translatorFor } from "~/i18n/resources.server";
import type { Contents, OutgoingMessage } from "./outgoing";

/** The sender's name says which shop it is, so the text does not. Each segment is paid for. */
export function composeSms({ to, locale, contents }: OutgoingMessage): Sms {
  // A no-break space is outside the GSM alphabet, and would cut an English segment from 160 letters to 70.
  return { channel: "sms", to, text: textOf(contents, locale).replaceAll("\u00a0", " ") };
}

function textOf(contents: Contents, locale: Locale): string {
  const t = translatorFor(locale);
  switch (contents.kind) {
    case "resetCode":
      return t("sms.resetCode", { code: contents.code });
    case "recipientLink":
      return t("messages.recipientLink", { link: linkTo(locale, recipientPath(contents.token)) });
    case "recipientReminder":
      return t("sms.recipientReminder", { link: linkTo(locale, recipientPath(contents.token)) });
    case "refunded":
    case "surplusReturned": {
      const { kind, order, amount } = contents;
      return t(`sms.${kind}`, { id: order.id, amount: formatMoney(t, amount) });
    }
    case "newOrder":
    case "addressOverdue":
    case "receiptSent":
    case "contactMessage":
    case "resetLink":
      throw new Error(`${contents.kind} is never sent by SMS`);
    default: {
      const { id } = contents.order;
      return t(`sms.${contents.kind}`, { id, link: linkTo(locale, `/order/${id}`) });
    }
  }
}
