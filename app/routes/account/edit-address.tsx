import type { ReactNode } from "react";
import { localized } from "~/.server/web/i18n";
import { redirectTo } from "~/.server/web/respond";
import { submitAddress } from "~/.server/web/screens/address-form";
import { AddressForm } from "~/components/addresses/address-form";
import type { PageHandle } from "~/components/layout/page-handle";
import { PrivateHeading } from "~/components/layout/private-heading";
import type { SavedAddress } from "~/domain/addresses/address";
import type { MapServices } from "~/domain/map/picker";
import { mapServices } from "~/domain/map/places.server";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/edit-address";
import { ownAddress } from "./own-records.server";

export const handle: PageHandle = { i18n: ["checkout", "map"] };

export async function loader(args: Route.LoaderArgs): Promise<{ address: Localized<SavedAddress>; map: MapServices }> {
  return { address: localized(args, await ownAddress(args)), map: mapServices() };
}

export async function action(args: Route.ActionArgs): ReturnType<typeof submitAddress> {
  const { id } = await ownAddress(args);
  return submitAddress(args, {
    id,
    onSaved: () => redirectTo(args, "/profile/addresses", { toast: "address.updated" }),
  });
}

export default function EditAddress({ loaderData: { address, map }, actionData }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <PrivateHeading title={t("address.editTitle")} />
      <div className="card">
        <AddressForm
          address={address}
          phone={address.phone}
          isForGift={address.recipientName !== null}
          map={map}
          cancelTo="/profile/addresses"
          lastResult={actionData}
        />
      </div>
    </>
  );
}
