import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { PostalAddress } from "~/domain/addresses/address";
import { Ltr, PhoneNumber, Typed } from "../ui/text";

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
          <Typed>{mapName}</Typed>
          <br />
        </>
      )}
      <Typed>{description}</Typed>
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
