import type { ReactNode } from "react";
import { redirectTo } from "~/.server/web/respond";
import { currentCustomer } from "~/.server/web/session";
import { GoodsList } from "~/components/cart/goods-list";
import { Confirmation } from "~/components/forms/confirmation";
import { ContactDetails } from "~/components/info/contact-details";
import { PrivateHeading } from "~/components/layout/private-heading";
import { StatusBadge } from "~/components/orders/status-badge";
import { Link } from "~/components/ui/navigation";
import { Notice } from "~/components/ui/notice";
import { cancelOwnOrder } from "~/domain/orders/change-status.server";
import { customerMayCancel, OPEN_STATUSES } from "~/domain/orders/status";
import { formatMoney } from "~/domain/shared/format";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/cancel-order";
import { ownOrder } from "./own-records.server";

export { loadOwnOrder as loader } from "./own-records.server";

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { id, paymentStatus, receiptId } = await ownOrder(args);
  const cancelled = await cancelOwnOrder(currentCustomer(args).id, id);
  // When it is too late, this page says why.
  if (!cancelled.ok) return redirectTo(args, `/order/${id}/cancel`);
  // The order's page says what becomes of the money.
  const hasPaid = paymentStatus !== "unpaid" || receiptId !== null;
  return redirectTo(args, hasPaid ? `/order/${id}` : "/profile/my-orders", { toast: "order.cancelled" });
}

export default function CancelOrder({ loaderData: order }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const { id, status } = order;
  const left = order.totals.total - order.refunded;
  return (
    <div className="container page narrow stack">
      {customerMayCancel(order) ? (
        <Confirmation
          question={t("order.cancelQuestion", { id })}
          confirm={t("order.cancel")}
          back={{ to: `/order/${id}`, label: t("order.keep") }}
        >
          <GoodsList lines={order.lines} />
          {order.paymentStatus === "paid" && left > 0 && (
            <p>{t("order.cancelWillRefund", { amount: formatMoney(t, left, true) })}</p>
          )}
        </Confirmation>
      ) : (
        <>
          <PrivateHeading title={t("order.title", { id })}>
            <StatusBadge order={order} />
          </PrivateHeading>
          {OPEN_STATUSES.includes(status) && <Notice tone="problem">{t("problems.tooLateToCancel")}</Notice>}
          <ContactDetails />
          <Link className="button secondary" to={`/order/${id}`}>
            {t("order.details")}
          </Link>
        </>
      )}
    </div>
  );
}
