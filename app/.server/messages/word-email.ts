import type { TFunction } from "i18next";
import type { ContactMessage } from "~/domain/contact/schemas";
import { RESET, resetLinkPath } from "~/domain/customers/password-reset";
import type { Contents, Letter } from "~/domain/messages/letter";
import type { OrderNews } from "~/domain/messages/order-news";
import type { Order } from "~/domain/orders/order";
import { OPEN_STATUSES, statusName } from "~/domain/orders/status";
import { isOwedRefund } from "~/domain/payments/payment";
import type { Settings } from "~/domain/settings/settings";
import { type Localized, localize } from "~/domain/text/locale";
import { formatPhone } from "~/domain/text/phone";
import { formatMoney } from "~/i18n/format";
import { translatorFor } from "~/i18n/resources.server";
import type { Email } from "../adapters/smtp";
import { type EmailBody, plainText } from "./email";
import { emailHtml } from "./email-html";
import { linkTo } from "./links";
import { billOf, handoverFacts, transferFacts } from "./order-summary";

/** What every email is written with, in its reader's language. */
interface Desk {
  t: TFunction;
  shop: Localized<Settings>;
  link(path: string): string;
}

export function wordEmail({ to, locale, contents }: Letter, settings: Settings): Email {
  const shop = localize(locale, settings);
  const link = (path: string): string => linkTo(locale, path);
  const body = bodyOf(localize(locale, contents), { t: translatorFor(locale), shop, link });
  const footer = [shop.name, shop.hotline && formatPhone(shop.hotline), shop.email].filter((line) => line !== null);
  return {
    channel: "email",
    to,
    senderName: shop.name,
    replyTo: body.replyTo ?? shop.email ?? undefined,
    subject: body.subject,
    text: plainText(body, footer),
    html: emailHtml(body, { locale, shopName: shop.name, footer }),
  };
}

function bodyOf(contents: Localized<Contents>, desk: Desk): EmailBody {
  const { t, link } = desk;
  switch (contents.kind) {
    case "resetLink":
      return {
        subject: t("email.resetLink.subject"),
        paragraphs: [t("email.resetLink.text", { life: t("time.minutes", { count: RESET.linkMinutes }) })],
        action: { label: t("email.resetLink.action"), url: link(resetLinkPath(contents.token)) },
      };
    case "contactMessage":
      return aboutContact(contents.contact, desk);
    case "newOrder":
    case "addressOverdue":
    case "receiptSent": {
      const { kind, order } = contents;
      return {
        subject: t(`email.${kind}.subject`, { id: order.id }),
        paragraphs: [t(`email.${kind}.text`)],
        action: { label: t("email.openOrder"), url: link(`/admin/orders/${order.id}`) },
        facts: [
          ...handoverFacts(t, order),
          { label: t("email.payment"), value: t(`payment.status.${order.paymentStatus}`) },
        ],
        bill: billOf(t, order),
      };
    }
    case "refunded":
    case "surplusReturned": {
      const { kind, order, amount } = contents;
      return {
        subject: t(`email.${kind}.subject`, { id: order.id }),
        paragraphs: [t(`email.${kind}.text`, { amount: formatMoney(t, amount, true) }), t("email.refundTakes")],
        action: { label: t("email.viewOrder"), url: link(`/order/${order.id}`) },
        // Money going back does not say whether the flowers are still coming.
        facts: [{ label: t("email.orderStatus"), value: t(`order.status.${statusName(order.status)}`) }],
      };
    }
    case "resetCode":
    case "recipientLink":
    case "recipientReminder":
      throw new Error(`${contents.kind} is never sent by email`);
    default:
      return aboutNews(contents.kind, contents.order, desk);
  }
}

function aboutNews(news: OrderNews, order: Localized<Order>, { t, shop, link }: Desk): EmailBody {
  const isOpen = OPEN_STATUSES.includes(order.status);
  const transfer = news === "awaitingTransfer" && shop.bank ? transferFacts(t, order, shop.bank) : [];
  return {
    subject: t(`email.${news}.subject`, { id: order.id }),
    paragraphs: [t(`email.${news}.text`), ...(isOwedRefund(order) ? [t("order.refundDue")] : [])],
    action: { label: t("email.viewOrder"), url: link(`/order/${order.id}`) },
    facts: isOpen ? [...transfer, ...handoverFacts(t, order)] : undefined,
    bill: billOf(t, order),
  };
}

function aboutContact({ name, email, phone, message }: ContactMessage, { t, link }: Desk): EmailBody {
  return {
    subject: t("email.contactMessage.subject", { name }),
    paragraphs: [t("email.contactMessage.text")],
    quote: message,
    action: { label: t("email.contactMessage.action"), url: link("/admin/inbox") },
    facts: [
      { label: t("fields.email"), value: email, isLatin: true },
      ...(phone ? [{ label: t("fields.phone"), value: formatPhone(phone), isLatin: true }] : []),
    ],
    replyTo: email,
  };
}
