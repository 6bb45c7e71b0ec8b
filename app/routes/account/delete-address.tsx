import type { ReactNode } from "react";
import { localized } from "~/.server/web/i18n";
import { redirectTo } from "~/.server/web/respond";
import { currentCustomer } from "~/.server/web/session";
import { AddressLines } from "~/components/addresses/address-lines";
import { Confirmation } from "~/components/forms/confirmation";
import type { PageHandle } from "~/components/layout/page-handle";
import type { SavedAddress } from "~/domain/addresses/address";
import { deleteAddress } from "~/domain/addresses/addresses.server";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/delete-address";
import { ownAddress } from "./own-records.server";

export const handle: PageHandle = { i18n: ["checkout"] };

export async function loader(args: Route.LoaderArgs): Promise<Localized<SavedAddress>> {
  return localized(args, await ownAddress(args));
}

export async function action(args: Route.ActionArgs): Promise<Response> {
  await deleteAddress(currentCustomer(args).id, (await ownAddress(args)).id);
  return redirectTo(args, "/profile/addresses", { toast: "address.deleted" });
}

export default function DeleteAddress({ loaderData: address }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  return (
    <Confirmation
      question={t("address.deleteQuestion")}
      confirm={t("address.delete")}
      back={{ to: "/profile/addresses", label: t("form.cancel") }}
    >
      <p className="muted">
        <AddressLines address={address} />
      </p>
    </Confirmation>
  );
}
