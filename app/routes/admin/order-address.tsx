import type { ReactNode } from "react";
import { withShown } from "~/.server/web/edits";
import type { FormReply } from "~/.server/web/forms";
import { localized } from "~/.server/web/i18n";
import { redirectTo } from "~/.server/web/respond";
import { districtOptions, postalValues } from "~/.server/web/screens/address-form";
import { readMapForm } from "~/.server/web/screens/map-form";
import { currentStaff } from "~/.server/web/staff-session";
import { OrderAddressForm } from "~/components/addresses/order-address-form";
import { AdminPage } from "~/components/admin/admin-page";
import type { Option } from "~/components/forms/select";
import type { PageHandle } from "~/components/layout/page-handle";
import { toPostalAddress } from "~/domain/addresses/address";
import { zonedAddressSchema } from "~/domain/addresses/schemas";
import type { MapServices } from "~/domain/map/picker";
import { mapServices } from "~/domain/map/places.server";
import { setAddress } from "~/domain/orders/set-address.server";

import type { StaffOrder } from "~/domain/orders/staff-order";
import { OPEN_STATUSES } from "~/domain/orders/status";
import type { FormValues } from "~/domain/shared/fields";
import { phoneDoubt } from "~/domain/shared/phone";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/order-address";
import { orderAt } from "./order-at.server";

export const handle: PageHandle = { typedForm: "address" };

const valuesOf = ({ address, gift }: StaffOrder): FormValues =>
  postalValues(address ?? toPostalAddress({ phone: gift?.phone ?? "", description: "" }));

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ city: string; phone: string; values: FormValues; map: MapServices; districts: Option[] }> {
  const order = await orderAt(args);
  const { id, status, deliveryType, place, address, gift } = order;
  if (deliveryType === "pickup" || !OPEN_STATUSES.includes(status)) throw redirectTo(args, `/admin/orders/${id}`);
  return {
    city: localized(args, place),
    phone: address?.phone ?? gift?.phone ?? "",
    values: withShown(valuesOf(order)),
    map: mapServices(),
    districts: await districtOptions(args, order.cityId),
  };
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const { id, address, zoneId } = await orderAt(args);
  const load = async (): Promise<FormValues> => valuesOf(await orderAt(args));
  const form = await readMapForm(args, zonedAddressSchema, { record: `order ${id}`, load });
  if (!form.ok) return form.reply;
  const question = form.askOnce(phoneDoubt(form.value.phone, address?.phone));
  if (question) return question;

  const saved = await setAddress(id, form.value, currentStaff(args));
  if (!saved.ok) return form.refuse(saved);
  const isInNewZone = (await orderAt(args)).zoneId !== zoneId;
  return redirectTo(args, `/admin/orders/${id}`, {
    toast: isInNewZone ? "admin.order.zoneChanged" : "recipient.addressSaved",
  });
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
