import { Truck } from "lucide-react";
import type { ReactNode } from "react";
import type { FormReply } from "~/.server/web/forms";
import { readForm } from "~/.server/web/forms";
import { stayOn } from "~/.server/web/respond";
import { currentStaff } from "~/.server/web/staff-session";
import { AdminPage } from "~/components/admin/admin-page";
import { SubmitButton } from "~/components/forms/submit-button";
import { EmptyState } from "~/components/ui/empty-state";
import { Form, HiddenFields, Link } from "~/components/ui/navigation";
import { Notice } from "~/components/ui/notice";
import { UserText } from "~/components/ui/text";
import type { Driver } from "~/domain/orders/drivers.server";
import { listDrivers, receiveDriverCash } from "~/domain/orders/drivers.server";
import { cashHandInSchema } from "~/domain/orders/schemas";
import { formatMoney } from "~/domain/shared/format";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/drivers";

export { alwaysRevalidate as shouldRevalidate } from "~/components/forms/revalidation";

export function loader(args: Route.LoaderArgs): Promise<Driver[]> {
  return listDrivers(currentStaff(args));
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const form = await readForm(args, cashHandInSchema);
  if (!form.ok) return form.reply;
  const received = await receiveDriverCash(form.value, currentStaff(args));
  return received.ok ? stayOn(args, "/admin/drivers", { toast: "admin.saved" }) : form.refuse(received);
}

export default function Drivers({ loaderData: drivers, actionData }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  return (
    <AdminPage
      title={t("admin.drivers.title")}
      intro={t("admin.drivers.intro")}
      back={{ to: "/admin", label: t("admin.nav.orders") }}
      width="medium"
    >
      {actionData?.error && <Notice tone="problem">{Object.values(actionData.error).flat()}</Notice>}
      {drivers.length === 0 && <EmptyState icon={Truck} title={t("admin.nothingYet")} text={t("admin.drivers.none")} />}
      {drivers.map(({ id, name, orderIds, cash }) => (
        <section key={id} className="card stack tight" aria-label={name}>
          <div className="spread">
            <h2>
              <UserText>{name}</UserText>
            </h2>
            <span className="muted">{t("admin.orderCount", { count: orderIds.length })}</span>
          </div>
          <p className="row">
            {orderIds.map((orderId) => (
              <Link key={orderId} className="text-button" to={`/admin/orders/${orderId}`}>
                {t("order.title", { id: orderId })}
              </Link>
            ))}
          </p>
          {cash === 0 ? (
            <p className="muted">{t("admin.drivers.noCash")}</p>
          ) : (
            <Form className="spread">
              <HiddenFields values={{ driverId: id, cash }} />
              <strong>{t("admin.run.cash", { amount: formatMoney(t, cash, true) })}</strong>
              <SubmitButton className="button secondary">{t("admin.drivers.received")}</SubmitButton>
            </Form>
          )}
        </section>
      ))}
    </AdminPage>
  );
}
