import type { ReactNode } from "react";
import { withShown } from "~/.server/web/edits";
import { redirectTo } from "~/.server/web/respond";
import { addressValues, districtOptions, submitAddress } from "~/.server/web/screens/address-form";
import { AddressForm } from "~/components/addresses/address-form";
import type { Option } from "~/components/forms/select";
import type { PageHandle } from "~/components/layout/page-handle";
import { PrivateHeading } from "~/components/layout/private-heading";
import { isOwn } from "~/domain/addresses/address";
import type { MapServices } from "~/domain/map/picker";
import { mapServices } from "~/domain/map/places.server";
import type { FormValues } from "~/domain/shared/fields";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/edit-address";
import { ownAddress } from "./own-records.server";

export const handle: PageHandle = { i18n: ["checkout", "map"], typedForm: "address" };

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ values: FormValues; phone: string; isForGift: boolean; map: MapServices; districts: Option[] }> {
  const address = await ownAddress(args);
  return {
    values: withShown(addressValues(address)),
    phone: address.phone,
    isForGift: !isOwn(address),
    map: mapServices(),
    districts: await districtOptions(args),
  };
}

export async function action(args: Route.ActionArgs): ReturnType<typeof submitAddress> {
  return submitAddress(args, {
    address: await ownAddress(args),
    onSaved: () => redirectTo(args, "/profile/addresses", { toast: "address.updated" }),
  });
}

export default function EditAddress({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <PrivateHeading title={t("address.editTitle")} />
      <div className="card">
        <AddressForm {...loaderData} cancelTo="/profile/addresses" lastResult={actionData} />
      </div>
    </>
  );
}
