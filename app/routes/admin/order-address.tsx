import type { ReactNode } from "react";
import type { FormReply } from "~/.server/web/forms";
import { localized } from "~/.server/web/i18n";
import { redirectTo } from "~/.server/web/respond";
import { readMapForm } from "~/.server/web/screens/map-form";
import { currentStaff } from "~/.server/web/staff-session";
import { OrderAddressForm } from "~/components/addresses/order-address-form";
import { AdminPage } from "~/components/admin/admin-page";
import type { PostalAddress } from "~/domain/addresses/address";
import { postalAddressSchema } from "~/domain/addresses/schemas";
import type { MapServices } from "~/domain/map/picker";
import { mapServices } from "~/domain/map/places.server";
import { setAddress } from "~/domain/orders/staff-actions.server";
import { OPEN_STATUSES } from "~/domain/orders/status";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/order-address";
import { orderAt } from "./order-at.server";

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ city: string; phone: string; address?: PostalAddress; map: MapServices }> {
  const { id, status, deliveryType, place, address, gift } = await orderAt(args);
  if (deliveryType === "pickup" || !OPEN_STATUSES.includes(status)) throw redirectTo(args, `/admin/orders/${id}`);
  return { city: localized(args, place), phone: address?.phone ?? gift?.phone ?? "", address, map: mapServices() };
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const { id } = await orderAt(args);
  const form = await readMapForm(args, postalAddressSchema);
  if (!form.ok) return form.reply;
  const saved = await setAddress(id, form.value, currentStaff(args));
  return saved.ok ? redirectTo(args, `/admin/orders/${id}`, { toast: "recipient.addressSaved" }) : form.refuse(saved);
}

export default function StaffOrderAddress({ loaderData, actionData, params }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const back = { to: `/admin/orders/${params.orderId}`, label: t("order.title", { id: params.orderId }) };
  return (
    <AdminPage title={t("order.where.address")} back={back} width="narrow">
      <OrderAddressForm {...loaderData} asksPhone lastResult={actionData} />
    </AdminPage>
  );
}
