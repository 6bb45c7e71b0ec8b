import { db } from "~/.server/platform/db/database";
import { mintResetCode, mintResetLink } from "~/domain/customers/request-reset.server";
import type { BuyerMessage, Message, RecipientMessage, StaffOrderMessage } from "~/domain/messages/message";
import { invoicesOf } from "~/domain/orders/invoices/invoices.server";
import { loadOrder } from "~/domain/orders/load-orders.server";
import type { Order } from "~/domain/orders/order";
import { proposalPath } from "~/domain/orders/order";
import { updateOf } from "~/domain/orders/order-update";
import { payLinkPath } from "~/domain/orders/payments/payment";
import { amountOnLink } from "~/domain/orders/payments/payment-link.server";
import { isBeforeDispatch, OPEN_STATUSES } from "~/domain/orders/status";
import { reminderToSend } from "~/domain/workflows/reminders/sending.server";
import { findReview } from "~/domain/workflows/reviews/moderation.server";
import { unansweredReviewPath } from "~/domain/workflows/reviews/requests.server";
import { zatcaStatus } from "~/domain/zatca/status.server";
import type { Contents } from "./outgoing";

/** What a message has to say now. Undefined when events have overtaken it. */
export async function contentsOf(message: Message): Promise<Contents | undefined> {
  switch (message.kind) {
    case "codeCapReached":
      return message;
    case "signInCode":
    case "resetCode": {
      const code = await mintResetCode(message.resetId);
      return code === undefined ? undefined : { kind: message.kind, code };
    }
    case "resetLink": {
      const token = await mintResetLink(message.resetId);
      return token === undefined ? undefined : { kind: "resetLink", token };
    }
    case "occasionReminder": {
      const reminder = await reminderToSend(message.reminderId, message.day);
      return reminder && { kind: message.kind, ...reminder };
    }
    case "lowReview": {
      const review = await findReview(message.reviewId);
      return review && { kind: message.kind, ...review };
    }
    case "reviewRequest": {
      const [order, path] = [await loadOrder(message.orderId), await unansweredReviewPath(message.orderId)];
      return order && path ? { kind: message.kind, order, path } : undefined;
    }
    case "zatcaAlert":
      return (await zatcaStatus()).alerts.includes(message.alert) ? message : undefined;
    case "contactMessage": {
      const contact = await db()
        .selectFrom("contactMessages")
        .select(["name", "email", "phone", "message"])
        .where("id", "=", message.contactId)
        .executeTakeFirst();
      return contact && { kind: "contactMessage", contact: { ...contact, phone: contact.phone ?? undefined } };
    }
    default: {
      const order = await loadOrder(message.orderId);
      return order && aboutOrder(message, order);
    }
  }
}

async function aboutOrder(
  message: BuyerMessage | RecipientMessage | StaffOrderMessage,
  order: Order,
): Promise<Contents | undefined> {
  const { kind } = message;
  const isOpen = OPEN_STATUSES.includes(order.status);
  const { gift, window } = order;
  const toRecipient = (about: RecipientMessage["kind"], holds: unknown): Contents | undefined =>
    holds && gift?.token ? { kind: about, token: gift.token, window } : undefined;
  switch (kind) {
    case "recipientLink":
    case "recipientReminder":
      return toRecipient(kind, isOpen && gift?.addressDueAt);
    case "giftMoved":
    case "giftAddressed":
      return toRecipient(kind, isOpen);
    case "giftCalledOff":
      return toRecipient(kind, true);
    case "calledOff":
    case "refundRefused":
      return { kind, order };
    case "declineAsked":
      return isOpen && gift?.declineAskedAt ? { kind, order } : undefined;
    case "paymentLink": {
      const amount = await amountOnLink(order.id);
      return order.linkToken ? { kind, order, amount, path: payLinkPath(order.linkToken) } : undefined;
    }
    case "proposal":
      return order.proposal?.answer === null && isBeforeDispatch(order.status)
        ? { kind, order, path: proposalPath(order.proposal.token) }
        : undefined;
    case "orderChanged":
    case "proposalAnswered":
    case "movedHere":
    case "timeChanged":
    case "addressGiven":
    case "addressChanged":
    case "deliveryChanged":
    case "moneyGone":
    case "newOrder":
      return isOpen ? { kind, order } : undefined;
    case "addressMissing":
    case "addressOverdue":
      return isOpen && order.gift?.isOverdue ? { kind, order } : undefined;
    case "receiptSent":
      return order.paymentStatus === "unpaid" ? { kind, order } : undefined;
    case "refunded": {
      const credits = (await invoicesOf(order.id)).filter((document) => document.credits);
      return { kind, order, amount: credits.reduce((sum, { total }) => sum + total, 0) };
    }
    case "surplusReturned":
      return { kind, order, amount: message.amount };
    default:
      return updateOf(order) === kind ? { kind, order } : undefined;
  }
}
