import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { localized } from "~/.server/http/i18n";
import { countParam, found, idParam } from "~/.server/http/respond";
import { AdminPage, type Paging } from "~/components/admin/admin-page";
import { OrderSummary } from "~/components/admin/orders/order-summary";
import { Pagination } from "~/components/ui/pagination";
import { Ltr, PhoneNumber } from "~/components/ui/text";
import { type CustomerRecord, findCustomerRecord, ordersOfCustomer } from "~/domain/customers/look-up.server";
import { type BoardOrder, toBoardOrder } from "~/domain/orders/board";
import type { Localized } from "~/domain/text/locale";
import { dialLink } from "~/domain/text/phone";
import { formatInstant } from "~/i18n/format";
import type { Route } from "./+types/customer";

interface CustomerPage {
  customer: CustomerRecord;
  orders: Localized<BoardOrder & { placedAt: string }>[];
  paging: Paging;
}

export async function loader(args: Route.LoaderArgs): Promise<CustomerPage> {
  const customer = found(await findCustomerRecord(idParam(args.params.customerId)));
  const { rows, ...paging } = await ordersOfCustomer(customer.id, countParam(args, "page") ?? 1);
  const orders = rows.map((order) => ({ ...toBoardOrder(order, new Date()), placedAt: order.placedAt }));
  return { customer, paging, orders: localized(args, orders) };
}

export default function Customer({ loaderData: { customer, orders, paging } }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  return (
    <AdminPage
      title={customer.name}
      back={{ to: "/admin/customers", label: t("admin.customers.title") }}
      width="medium"
    >
      <div className="card stack tight">
        <a className="link" href={dialLink(customer.phone)}>
          <PhoneNumber phone={customer.phone} />
        </a>
        <p>
          <Ltr>{customer.email}</Ltr>
        </p>
        <p className="muted">{t("admin.customers.since", { time: formatInstant(t, customer.createdAt) })}</p>
      </div>
      <h2>{t("admin.orderCount", { count: paging.total })}</h2>
      {orders.length > 0 && (
        <ul className="records">
          {orders.map((order) => (
            <li key={order.id} className="record">
              <OrderSummary order={order}>
                <p className="muted">{formatInstant(t, order.placedAt)}</p>
              </OrderSummary>
            </li>
          ))}
        </ul>
      )}
      <Pagination {...paging} />
    </AdminPage>
  );
}
