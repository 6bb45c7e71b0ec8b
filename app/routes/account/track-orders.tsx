import { PackageSearch } from "lucide-react";
import type { ReactNode } from "react";
import { localized } from "~/.server/web/i18n";
import { queryOf, redirectTo } from "~/.server/web/respond";
import { currentCustomer } from "~/.server/web/session";
import { plainField } from "~/components/forms/field";
import { TextField } from "~/components/forms/text-fields";
import { PrivateHeading } from "~/components/layout/private-heading";
import { StatusBadge } from "~/components/orders/status-badge";
import { EmptyState } from "~/components/ui/empty-state";
import { Form, Link } from "~/components/ui/navigation";
import type { Order } from "~/domain/orders/order";
import { findOrder, openOrders } from "~/domain/orders/orders.server";
import { formatWindow } from "~/domain/shared/format";
import { parseId } from "~/domain/shared/ids";
import { toLatinDigits } from "~/domain/shared/text";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/track-orders";

export async function loader(args: Route.LoaderArgs): Promise<{ orders: Localized<Order>[]; unknown: string | null }> {
  const customer = currentCustomer(args);
  const typed = queryOf(args).get("number");
  const id = parseId(toLatinDigits(typed ?? "").replace(/[\s#]/g, ""));
  if (id !== undefined && (await findOrder(customer.id, id))) throw redirectTo(args, `/track-order/${id}`);
  return { orders: localized(args, await openOrders(customer.id)), unknown: typed };
}

export default function TrackOrders({ loaderData: { orders, unknown } }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="container page narrow stack">
      <PrivateHeading title={t("pages.track-order")} />
      <Form method="get">
        <TextField
          field={plainField("number", unknown, unknown === null ? undefined : t("tracking.unknown"))}
          label={t("tracking.number")}
          inputMode="numeric"
          button={
            <button type="submit" className="button">
              {t("tracking.track")}
            </button>
          }
        />
      </Form>
      {orders.map((order) => (
        <Link key={order.id} className="card stack tight" to={`/track-order/${order.id}`}>
          <span className="spread">
            <strong className="link">{t("order.title", { id: order.id })}</strong>
            <StatusBadge order={order} />
          </span>
          <span className="muted">{formatWindow(t, order.window)}</span>
        </Link>
      ))}
      {orders.length === 0 && (
        <EmptyState
          icon={PackageSearch}
          title={t("tracking.emptyTitle")}
          text={t("tracking.emptyText")}
          action={{ to: "/profile/my-orders", label: t("account.tabs.my-orders") }}
        />
      )}
    </div>
  );
}
