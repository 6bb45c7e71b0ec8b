import { recipientPath } from "~/domain/gifts/gift";
import type { Contents, Letter } from "~/domain/messages/letter";
import type { Locale } from "~/domain/text/locale";
import { formatMoney } from "~/i18n/format";
import { translatorFor } from "~/i18n/resources.server";
import type { Sms } from "../adapters/taqnyat";
import { linkTo } from "./links";

/** The sender's name says which shop it is, so the text does not. Each segment is paid for. */
export function wordSms({ to, locale, contents }: Letter): Sms {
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
