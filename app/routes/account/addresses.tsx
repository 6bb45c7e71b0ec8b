import type { ReactNode } from "react";
import { localized } from "~/.server/web/i18n";
import { stayOn } from "~/.server/web/respond";
import { districtOptions, submitAddress } from "~/.server/web/screens/address-form";
import { currentCustomer } from "~/.server/web/session";
import { AddressCard } from "~/components/addresses/address-card";
import { AddressForm } from "~/components/addresses/address-form";
import type { Option } from "~/components/forms/select";
import type { PageHandle } from "~/components/layout/page-handle";
import { PrivateHeading } from "~/components/layout/private-heading";
import { useSaveKey } from "~/components/layout/shell-data";
import { Notice } from "~/components/ui/notice";
import type { SavedAddress } from "~/domain/addresses/address";
import { listAddresses } from "~/domain/addresses/addresses.server";
import type { MapServices } from "~/domain/map/picker";
import { mapServices } from "~/domain/map/places.server";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/addresses";

export const handle: PageHandle = { i18n: ["checkout", "map"], typedForm: "address" };

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ addresses: Localized<SavedAddress>[]; phone: string; map: MapServices; districts: Option[] }> {
  const { id, phone } = currentCustomer(args);
  return {
    addresses: localized(args, await listAddresses(id)),
    phone,
    map: mapServices(),
    districts: await districtOptions(args),
  };
}

export function action(args: Route.ActionArgs): ReturnType<typeof submitAddress> {
  return submitAddress(args, { onSaved: () => stayOn(args, "/profile/addresses", { toast: "address.created" }) });
}

export default function Addresses({ loaderData: { addresses, ...form }, actionData }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <PrivateHeading title={t("account.tabs.addresses")} />
      {addresses.length > 0 ? (
        <ul className="stack">
          {addresses.map((address) => (
            <AddressCard key={address.id} address={address} />
          ))}
        </ul>
      ) : (
        <Notice>{t("address.none")}</Notice>
      )}
      <section className="card stack">
        <h2>{t("address.add")}</h2>
        <AddressForm key={useSaveKey()} {...form} lastResult={actionData} />
      </section>
    </>
  );
}
