import type { ReactNode } from "react";
import { invoiceSheetsOf } from "~/.server/web/screens/invoice-sheets";
import { GoodsList } from "~/components/cart/goods-list";
import { TotalsTable } from "~/components/cart/totals-table";
import { Registrations } from "~/components/layout/footer";
import { PrivateHeading } from "~/components/layout/private-heading";
import { useShell } from "~/components/layout/shell-data";
import { InvoicePage } from "~/components/orders/invoice-page";
import type { InvoiceSheet, WithheldSheet } from "~/components/orders/invoice-sheet";
import { OrderFacts } from "~/components/orders/order-facts";
import { StatusBadge } from "~/components/orders/status-badge";
import { Link } from "~/components/ui/navigation";
import { PrintButton } from "~/components/ui/print-button";
import type { Order } from "~/domain/orders/order";
import { formatInstant } from "~/domain/shared/format";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/invoice";
import { loadOwnOrder } from "./own-records.server";

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ order: Localized<Order>; sheets: (InvoiceSheet | WithheldSheet)[] }> {
  const order = await loadOwnOrder(args);
  return { order, sheets: await invoiceSheetsOf(order.id) };
}

export default function Invoice({ loaderData: { order, sheets } }: Route.ComponentProps): ReactNode {
  return sheets.length > 0 ? (
    <InvoicePage sheets={sheets} orderPath={`/order/${order.id}`} />
  ) : (
    <Summary order={order} />
  );
}

/** Stands in for the invoice until the order is paid. */
function Summary({ order }: { order: Localized<Order> }): ReactNode {
  const { t } = useTranslation();
  const { shop } = useShell();
  return (
    <div className="container page stack order-sheet">
      <PrivateHeading title={t("order.sheetTitle", { id: order.id })}>
        <StatusBadge order={order} />
      </PrivateHeading>
      <div className="muted">
        <p>
          <strong>{shop.name}</strong> · {t("order.placedOn", { time: formatInstant(t, order.placedAt) })}
        </p>
        <Registrations />
      </div>
      <div className="card stack">
        <GoodsList lines={order.lines} />
        <TotalsTable totals={order.totals} couponCode={order.couponCode} isPickup={order.deliveryType === "pickup"} />
      </div>
      <OrderFacts facts={order} />
      <p className="muted">{t("order.notTaxInvoice")}</p>
      <div className="row screen-only">
        <PrintButton />
        <Link className="button secondary" to={`/order/${order.id}`}>
          {t("order.details")}
        </Link>
      </div>
    </div>
  );
}
