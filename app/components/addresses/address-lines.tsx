import type { TFunction } from "i18next";
import type { ReactNode } from "react";
import type { PostalAddress, SavedAddress } from "~/domain/addresses/address";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import { Ltr, PhoneNumber, UserText } from "../ui/text";

/** Whose it is, or else what kind it is, and its city. */
export function addressTitle(t: TFunction, { recipientName, type, city }: Localized<SavedAddress>): string {
  return t("address.title", {
    type: recipientName ? `\u2068${recipientName}\u2069` : t(`address.types.${type}`),
    city: city.name,
  });
}

/** An address in full. It is all inline markup, so that it can sit inside a radio card's label. */
export function AddressLines({ address }: { address: PostalAddress }): ReactNode {
  const { t } = useTranslation();
  const { mapName, description, buildingNumber, apartmentNumber, shortCode, phone } = address;
  const numbers = [
    buildingNumber && t("address.building", { number: buildingNumber }),
    apartmentNumber && t("address.apartment", { number: apartmentNumber }),
  ].filter(Boolean);
  return (
    <>
      {mapName && !description.includes(mapName) && (
        <>
          <UserText>{mapName}</UserText>
          <br />
        </>
      )}
      <UserText>{description}</UserText>
      <br />
      {numbers.length > 0 && `${numbers.join(" · ")} · `}
      {shortCode && (
        <>
          <Ltr>{shortCode}</Ltr>
          {" · "}
        </>
      )}
      <PhoneNumber phone={phone} />
    </>
  );
}
