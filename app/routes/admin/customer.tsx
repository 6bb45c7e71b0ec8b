import type { ReactNode } from "react";
import { localeOf, localized } from "~/.server/web/i18n";
import { countParam, found, idParam } from "~/.server/web/respond";
import { AdminPage, type Paging } from "~/components/admin/admin-page";
import { OrderSummary } from "~/components/admin/orders/order-summary";
import { ResetLink } from "~/components/admin/reset-link";
import { Pagination } from "~/components/ui/pagination";
import { Ltr, PhoneNumber } from "~/components/ui/text";
import { type CustomerRecord, findCustomerRecord } from "~/domain/customers/look-up.server";
import { resetLinkPath } from "~/domain/customers/password-reset";
import { issueResetLink } from "~/domain/customers/request-reset.server";
import { type BoardOrder, toBoardOrder } from "~/domain/orders/board";
import { ordersOfCustomer } from "~/domain/orders/staff-orders.server";
import { formatInstant } from "~/domain/shared/format";
import { linkTo } from "~/domain/shared/links.server";
import { dialLink } from "~/domain/shared/phone";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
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

/** Answers with the link itself, not a redirect, since only its hash is kept. */
export async function action(args: Route.ActionArgs): Promise<{ resetLink: string }> {
  const { id } = found(await findCustomerRecord(idParam(args.params.customerId)));
  return { resetLink: linkTo(localeOf(args), resetLinkPath(await issueResetLink(id))) };
}

export default function Customer({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { customer, orders, paging } = loaderData;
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
      <ResetLink phone={customer.phone} link={actionData?.resetLink} />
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
