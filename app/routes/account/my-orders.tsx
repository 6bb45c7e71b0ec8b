import { Package } from "lucide-react";
import type { ReactNode } from "react";
import { localized } from "~/.server/web/i18n";
import { countParam, queryOf } from "~/.server/web/respond";
import { currentCustomer } from "~/.server/web/session";
import type { PageHandle } from "~/components/layout/page-handle";
import { PrivateHeading } from "~/components/layout/private-heading";
import { OrderCard } from "~/components/orders/order-card";
import { StatusFilter } from "~/components/orders/status-filter";
import { EmptyState } from "~/components/ui/empty-state";
import { Pagination } from "~/components/ui/pagination";
import { countOrders, listOrders, type OrderPage } from "~/domain/orders/orders.server";
import { parseStatus, type Status } from "~/domain/orders/status";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/my-orders";

export const handle: PageHandle = { i18n: ["checkout", "gifts", "orders", "payments"] };

export async function loader(
  args: Route.LoaderArgs,
): Promise<Localized<OrderPage> & { status?: Status; hasAny: boolean }> {
  const { id } = currentCustomer(args);
  const status = parseStatus(queryOf(args).get("status"));
  const page = await listOrders(id, status, countParam(args, "page") ?? 1);
  return { ...localized(args, page), status, hasAny: page.orders.length > 0 || (await countOrders(id)) > 0 };
}

export default function MyOrders({ loaderData }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const { orders, status, hasAny, page, pageCount } = loaderData;
  const emptiness = !hasAny ? "none" : status === undefined ? "onlyCancelled" : "noneWithStatus";
  return (
    <>
      <PrivateHeading title={t("account.tabs.my-orders")} />
      {hasAny && <StatusFilter status={status} />}
      {orders.map((order) => (
        <OrderCard key={order.id} order={order} />
      ))}
      {orders.length === 0 && (
        <EmptyState
          icon={Package}
          title={t(`orders.${emptiness}.title`)}
          text={t(`orders.${emptiness}.text`)}
          action={status === undefined ? { to: "/products", label: t("orders.shop") } : undefined}
        />
      )}
      <Pagination page={page} pageCount={pageCount} />
    </>
  );
}
