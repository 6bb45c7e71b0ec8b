import type { TFunction } from "i18next";
import type { Email } from "~/.server/platform/adapters/smtp";
import { type EmailBody, plainText } from "~/.server/platform/email/content";
import { emailHtml } from "~/.server/platform/email/html";
import type { ContactMessage } from "~/domain/contact/schemas";
import { RESET, resetLinkPath } from "~/domain/customers/password-reset";
import type { StaffOrderMessage } from "~/domain/messages/message";
import { isStaffMessage } from "~/domain/messages/message";
import type { Order } from "~/domain/orders/order";
import { isOwedRefund, paymentStage } from "~/domain/orders/payments/payment";
import { OPEN_STATUSES, statusName } from "~/domain/orders/status";
import type { Settings } from "~/domain/settings/settings";
import { formatMoney } from "~/domain/shared/format";
import { linkTo } from "~/domain/shared/links.server";
import { formatPhone } from "~/domain/shared/phone";
import { reminderPath, stopPath } from "~/domain/workflows/reminders/reminder";
import { reminderWords } from "~/domain/workflows/reminders/words";
import { type Localized, localize } from "~/i18n/locale";
import { translatorFor } from "~/i18n/resources.server";
import { billOf, handoverFacts, transferFacts } from "./order-summary.server";
import type { Contents, OutgoingMessage, PlainNews } from "./outgoing";

/** What every email is written with, in its reader's language. */
interface EmailContext {
  t: TFunction;
  shop: Localized<Settings>;
  link(path: string): string;
}

export function composeEmail({ to, locale, contents }: OutgoingMessage, settings: Settings): Email {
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
    unsubscribeUrl: body.stop?.url,
    text: plainText(body, footer),
    html: emailHtml(body, { locale, shopName: shop.name, footer }),
  };
}

function bodyOf(contents: Localized<Contents>, context: EmailContext): EmailBody {
  const { t, link } = context;
  if (isStaffMessage(contents)) return forStaff(contents.kind, contents.order, context);
  if ("window" in contents || "code" in contents) throw new Error(`${contents.kind} is never sent by email`);
  switch (contents.kind) {
    case "resetLink":
      return {
        subject: t("email.resetLink.subject"),
        paragraphs: [t("email.resetLink.text", { life: t("time.minutes", { count: RESET.linkMinutes }) })],
        action: { label: t("email.resetLink.action"), url: link(resetLinkPath(contents.token)) },
      };
    case "codeCapReached":
      return {
        subject: t("email.codeCapReached.subject"),
        paragraphs: [t("admin.codesPaused")],
        action: { label: t("admin.nav.orders"), url: link("/admin") },
      };
    case "zatcaAlert":
      return {
        subject: t("email.zatcaAlert.subject"),
        paragraphs: [t(`admin.zatca.alerts.${contents.alert}`)],
        action: { label: t("admin.zatca.title"), url: link("/admin/zatca") },
      };
    case "contactMessage":
      return aboutContact(contents.contact, context);

    case "lowReview":
      return {
        subject: t("email.lowReview.subject", contents),
        paragraphs: [t("email.lowReview.text")],
        quote: contents.text ?? undefined,
        action: { label: t("email.lowReview.action"), url: link(`/admin/reviews/${contents.id}`) },
      };
    case "occasionReminder":
      return {
        subject: t("email.occasionReminder.subject", reminderWords(t, contents)),
        paragraphs: [t("email.occasionReminder.text")],
        action: { label: t("email.occasionReminder.action"), url: link(reminderPath(contents.token)) },
        stop: { label: t("email.occasionReminder.stop"), url: link(stopPath(contents.token)) },
      };
    case "reviewRequest":
    case "paymentLink":
    case "proposal": {
      const { kind, order, path } = contents;
      return {
        subject: t(`email.${kind}.subject`, { id: order.id }),
        paragraphs: [
          t(`email.${kind}.text`, { amount: formatMoney(t, "amount" in contents ? contents.amount : 0, true) }),
        ],
        action: { label: t(`email.${kind}.action`), url: link(path) },
        facts: handoverFacts(t, order),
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

    default:
      return aboutUpdate(contents.kind, contents.order, context);
  }
}

function forStaff(kind: StaffOrderMessage["kind"], order: Localized<Order>, { t, link }: EmailContext): EmailBody {
  return {
    subject: t(`email.${kind}.subject`, { id: order.id }),
    paragraphs: [t(`email.${kind}.text`)],
    action: { label: t("email.openOrder"), url: link(`/admin/orders/${order.id}`) },
    facts: [
      ...handoverFacts(t, order),
      { label: t("email.payment"), value: t(`payment.status.${paymentStage(order)}`) },
    ],
    bill: billOf(t, order),
  };
}

function aboutUpdate(update: PlainNews, order: Localized<Order>, { t, shop, link }: EmailContext): EmailBody {
  const isOpen = OPEN_STATUSES.includes(order.status);
  const transfer = update === "awaitingTransfer" && shop.bank ? transferFacts(t, order, shop.bank) : [];
  return {
    subject: t(`email.${update}.subject`, { id: order.id }),
    paragraphs: [t(`email.${update}.text`), ...(isOwedRefund(order) ? [t("order.refundDue")] : [])],
    action: { label: t("email.viewOrder"), url: link(`/order/${order.id}`) },
    facts: isOpen ? [...transfer, ...handoverFacts(t, order)] : undefined,
    bill: billOf(t, order),
  };
}

function aboutContact({ name, email, phone, message }: ContactMessage, { t, link }: EmailContext): EmailBody {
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
