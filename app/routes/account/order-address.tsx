import type { ReactNode } from "react";
import { localized } from "~/.server/web/i18n";
import { redirectTo } from "~/.server/web/respond";
import { submitGiftAddress } from "~/.server/web/screens/gift-delivery";
import { OrderAddressForm } from "~/components/addresses/order-address-form";
import type { PageHandle } from "~/components/layout/page-handle";
import { PrivateHeading } from "~/components/layout/private-heading";
import type { MapServices } from "~/domain/map/picker";
import { mapServices } from "~/domain/map/places.server";
import { isBeforeDispatch } from "~/domain/orders/status";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/order-address";
import { asBuyer, ownOrder } from "./own-records.server";

export const handle: PageHandle = { i18n: ["map"], typedForm: "address" };

export { alwaysRevalidate as shouldRevalidate } from "~/components/forms/revalidation";

export async function loader(args: Route.LoaderArgs): Promise<{ city: string; phone: string; map: MapServices }> {
  const { id, status, gift, place } = await ownOrder(args);
  if (!gift?.addressDueAt || !isBeforeDispatch(status)) throw redirectTo(args, `/order/${id}`);
  return { city: localized(args, place), phone: gift.phone, map: mapServices() };
}

export async function action(args: Route.ActionArgs): ReturnType<typeof submitGiftAddress> {
  return submitGiftAddress(args, asBuyer(await ownOrder(args)));
}

export default function OrderAddress({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="container page narrow stack">
      <PrivateHeading title={t("destination.recipientAddress")} />
      <OrderAddressForm {...loaderData} lastResult={actionData} />
    </div>
  );
}
