import type { ReactNode } from "react";
import { readBody } from "~/.server/web/body";
import { type FormReply, refusalMessage, refuseForm, toastRefusal } from "~/.server/web/forms";
import { localeOf, localized } from "~/.server/web/i18n";
import { fail, redirectTo, stayOn } from "~/.server/web/respond";
import { currentCustomer } from "~/.server/web/session";
import { WhatsAppChoice } from "~/components/account/whatsapp-choice";
import { SubmitButton } from "~/components/forms/submit-button";
import type { PageHandle } from "~/components/layout/page-handle";
import { useSaveKey, useShell } from "~/components/layout/shell-data";
import { AwaitedPayment, ChangeMethodLink, PaymentBeingChecked } from "~/components/orders/awaited-payment";
import { OrderPage } from "~/components/orders/order-page";
import { TransferDetails } from "~/components/orders/transfer-details";
import { ReminderOffer } from "~/components/reminders/reminder-offer";
import { Form, Link } from "~/components/ui/navigation";
import { Notice } from "~/components/ui/notice";
import type { OrderWithBranch } from "~/domain/orders/order";
import { orderAgain } from "~/domain/orders/order-again.server";
import { awaitsTransfer, mayChangeMethod } from "~/domain/orders/payments/payment";
import { attachReceipt } from "~/domain/orders/payments/receipts.server";
import { OPEN_STATUSES } from "~/domain/orders/status";
import type { BankAccount } from "~/domain/settings/settings";
import { getSettings } from "~/domain/settings/settings.server";
import { UPLOAD_LIMITS } from "~/domain/uploads/upload";
import { whatsAppChoice } from "~/domain/workflows/messages/whatsapp.server";
import type { YearlyDate } from "~/domain/workflows/reminders/reminder";
import { CALENDARS } from "~/domain/workflows/reminders/reminder";
import { reminderOffer, remindOfOrder } from "~/domain/workflows/reminders/reminders.server";
import { mayReview, startReview } from "~/domain/workflows/reviews/requests.server";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/order";
import { ownOrder, ownOrderAfterCheck, withBranch } from "./own-records.server";

export { alwaysRevalidate as shouldRevalidate } from "~/components/forms/revalidation";

export const handle: PageHandle = { i18n: ["comingBack"] };

interface OrderData {
  order: OrderWithBranch;
  bank: BankAccount | null;
  isPaymentUnknown: boolean;
  reminderDates?: YearlyDate[];
  mayReview: boolean;
  offersWhatsApp: boolean;
}

export async function loader(args: Route.LoaderArgs): Promise<Localized<OrderData>> {
  const customer = currentCustomer(args);
  const { order, isPaymentUnknown } = await ownOrderAfterCheck(args);
  return localized(args, {
    order: await withBranch(order),
    isPaymentUnknown,
    bank: awaitsTransfer(order) ? (await getSettings()).bank : null,
    reminderDates: await reminderOffer(customer.id, order),
    mayReview: await mayReview(order),
    offersWhatsApp: OPEN_STATUSES.includes(order.status) && (await whatsAppChoice(customer)) === false,
  });
}

export async function action(
  args: Route.ActionArgs,
): Promise<Response | FormReply | { leftOut: string[]; isPartial: boolean }> {
  const order = await ownOrder(args);
  const { id: customerId } = currentCustomer(args);
  const { fields, files } = await readBody(args, { receipt: UPLOAD_LIMITS.receipt });

  switch (fields.get("intent")) {
    case "receipt": {
      const attached = await attachReceipt(customerId, order.id, files.receipt);
      if (!attached.ok) return refuseForm(args, fields, attached);
      return stayOn(args, `/order/${order.id}`, { toast: "transfer.received" });
    }
    case "orderAgain": {
      const leftOut = await orderAgain(customerId, order);
      if (leftOut.length === 0) return redirectTo(args, "/cart", { toast: "cart.added" });
      const reasons = new Set(leftOut.map((refusal) => refusalMessage(args, refusal)));
      return { leftOut: [...reasons], isPartial: leftOut.length < order.lines.length };
    }
    case "remind": {
      const calendar = CALENDARS.find((name) => name === fields.get("calendar")) ?? fail(400, "badRequest");
      const saved = await remindOfOrder(customerId, order, calendar, localeOf(args));
      if (!saved.ok) toastRefusal(args, saved);
      return stayOn(args, `/order/${order.id}`, { toast: saved.ok ? "reminders.saved" : undefined });
    }
    case "review":
      return redirectTo(args, (await startReview(order)) ?? `/order/${order.id}`);
    default:
      return fail(400, "badRequest");
  }
}

export default function OrderRoute({
  loaderData: { order, bank, isPaymentUnknown, ...offers },
  actionData,
}: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const saveKey = useSaveKey();
  const hasGateway = useShell().gateways.length > 0;
  const reordered = actionData && "leftOut" in actionData ? actionData : undefined;
  const refusedReceipt = actionData && "leftOut" in actionData ? undefined : actionData;
  return (
    <OrderPage
      order={order}
      offers={
        <>
          {offers.reminderDates && <ReminderOffer dates={offers.reminderDates} />}
          {offers.offersWhatsApp && <WhatsAppChoice isOn={false} next={`/order/${order.id}`} />}
        </>
      }
    >
      {offers.mayReview && (
        <Form className="card spread">
          <h2>{t("reviewing.title")}</h2>
          <SubmitButton className="button secondary" name="intent" value="review">
            {t("reviewing.start")}
          </SubmitButton>
        </Form>
      )}
      {reordered && (
        <Notice tone="problem">
          {reordered.leftOut.map((reason) => (
            <p key={reason}>{reason}</p>
          ))}
          {reordered.isPartial && (
            <Link className="link" to="/cart">
              {t("order.restInCart")}
            </Link>
          )}
        </Notice>
      )}
      {order.payBy &&
        order.payToken &&
        (isPaymentUnknown || !order.linkToken) &&
        (isPaymentUnknown ? <PaymentBeingChecked /> : <AwaitedPayment order={order} payBy={order.payBy} />)}
      {order.payBy && bank && (
        <TransferDetails key={saveKey} order={order} payBy={order.payBy} bank={bank} lastResult={refusedReceipt} />
      )}
      {bank && hasGateway && mayChangeMethod(order) && (
        <div>
          <ChangeMethodLink orderId={order.id} />
        </div>
      )}
    </OrderPage>
  );
}
