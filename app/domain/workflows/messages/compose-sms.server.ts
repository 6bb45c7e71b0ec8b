import type { Sms } from "~/.server/platform/adapters/taqnyat";
import { isOwnerMessage, isStaffMessage } from "~/domain/messages/message";
import { recipientPath } from "~/domain/orders/gifts/gift";
import { isOwedRefund } from "~/domain/orders/payments/payment";
import { formatMoney, formatWindow } from "~/domain/shared/format";
import { linkTo } from "~/domain/shared/links.server";
import type { Locale } from "~/i18n/locale";
import { translatorFor } from "~/i18n/resources.server";
import type { Contents, OutgoingMessage } from "./outgoing";

/** The sender's name says which shop it is, so the text does not. Each segment is paid for. */
export function composeSms({ to, locale, contents }: OutgoingMessage): Sms {
  // A no-break space or a dash is outside the GSM alphabet, and would cut an English segment from 160 letters to 70.
  return { channel: "sms", to, text: textOf(contents, locale).replaceAll("\u00a0", " ").replaceAll("–\u2060", "-") };
}

function textOf(contents: Contents, locale: Locale): string {
  const t = translatorFor(locale);
  // The last line lets a phone offer the code on this shop's page, and on no other site's.
  if (contents.kind === "signInCode")
    return `${t("sms.signInCode", contents)}\n@${new URL(linkTo(locale, "/")).hostname} #${contents.code}`;
  if (contents.kind === "resetCode") return t("sms.resetCode", { code: contents.code });
  if (isStaffMessage(contents) || isOwnerMessage(contents) || contents.kind === "resetLink")
    throw new Error(`${contents.kind} is never sent by SMS`);
  if (!("order" in contents)) {
    const values = { link: linkTo(locale, recipientPath(contents.token)), time: formatWindow(t, contents.window) };
    return contents.kind === "recipientLink" ? t("messages.recipientLink", values) : t(`sms.${contents.kind}`, values);
  }
  const { kind, order } = contents;
  const { id, window } = order;
  const amount = formatMoney(t, "amount" in contents ? contents.amount : order.totals.total);
  const text = t(`sms.${kind}`, {
    id,
    amount,
    link: linkTo(locale, "path" in contents ? contents.path : `/order/${id}`),
    time: formatWindow(t, window),
  });
  return !("amount" in contents) && isOwedRefund(order) ? `${text} ${t("order.refundDue")}` : text;
}
