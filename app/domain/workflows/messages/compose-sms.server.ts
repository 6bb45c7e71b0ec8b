import type { Sms } from "~/.server/platform/adapters/taqnyat";
import { isOwnerMessage, isStaffMessage } from "~/domain/messages/message";
import { recipientPath } from "~/domain/orders/gifts/gift";
import type { Order } from "~/domain/orders/order";
import { isOwedRefund } from "~/domain/orders/payments/payment";
import { formatMoney, formatWindow } from "~/domain/shared/format";
import { linkTo } from "~/domain/shared/links.server";
import { reminderPath, stopPath } from "~/domain/workflows/reminders/reminder";
import { reminderWords } from "~/domain/workflows/reminders/words";
import type { Locale } from "~/i18n/locale";
import { localize } from "~/i18n/locale";
import { translatorFor } from "~/i18n/resources.server";
import type { Contents, OutgoingMessage } from "./outgoing";

/** The sender's name says which shop it is, so the text does not. Each segment is paid for. */
export function composeSms({ to, locale, contents }: OutgoingMessage): Sms {
  // A no-break space or a dash is outside the GSM alphabet, and would cut an English segment from 160 letters to 70.
  return {
    channel: "sms",
    to,
    isPromotional: contents.kind === "occasionReminder",
    text: textOf(contents, locale).replaceAll("\u00a0", " ").replaceAll("–\u2060", "-"),
  };
}

function textOf(contents: Contents, locale: Locale): string {
  const t = translatorFor(locale);
  // The last line lets a phone offer the code on this shop's page, and on no other site's.
  if (contents.kind === "signInCode")
    return `${t("sms.signInCode", contents)}\n@${new URL(linkTo(locale, "/")).hostname} #${contents.code}`;
  if (contents.kind === "resetCode") return t("sms.resetCode", { code: contents.code });
  if (isStaffMessage(contents) || isOwnerMessage(contents) || contents.kind === "resetLink")
    throw new Error(`${contents.kind} is never sent by SMS`);
  if (contents.kind === "occasionReminder") {
    const { token } = contents;
    return t("sms.occasionReminder", {
      ...reminderWords(t, localize(locale, contents)),
      link: linkTo(locale, reminderPath(token)),
      stop: linkTo(locale, stopPath(token)),
    });
  }

  if (!("order" in contents)) {
    const values = { link: linkTo(locale, recipientPath(contents.token)), time: formatWindow(t, contents.window) };
    return contents.kind === "recipientLink" ? t("messages.recipientLink", values) : t(`sms.${contents.kind}`, values);
  }
  const { kind, order } = contents;
  const text = t(`sms.${kind}`, orderValues(contents, locale));
  return !("amount" in contents) && isOwedRefund(order) ? `${text} ${t("order.refundDue")}` : text;
}

/** What a text about an order can mention. */
export function orderValues(
  contents: Extract<Contents, { order: Order }>,
  locale: Locale,
): Record<"id" | "amount" | "link" | "time", string> {
  const t = translatorFor(locale);
  const { id, window, totals } = contents.order;
  return {
    id: String(id),
    amount: formatMoney(t, "amount" in contents ? contents.amount : totals.total),
    link: linkTo(locale, "path" in contents ? contents.path : `/order/${id}`),
    time: formatWindow(t, window),
  };
}
