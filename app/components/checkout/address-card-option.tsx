import type { TFunction } from "i18next";
import type { SavedAddress } from "~/domain/addresses/address";
import type { Localized } from "~/i18n/locale";
import { AddressLines, addressTitle } from "../addresses/address-lines";
import type { CardOption } from "../forms/choice-fields";

export function addressCard(t: TFunction, address: Localized<SavedAddress>): CardOption {
  return {
    value: address.id,
    label: addressTitle(t, address),
    description: <AddressLines address={address} />,
  };
}
