import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { PostalAddress } from "~/domain/addresses/address";
import type { FieldState } from "../forms/field";
import { TextArea, TextField } from "../forms/text-fields";

/** Where the door is. Shared by every form that takes an address. */
export function PostalFields({
  fields,
}: {
  fields: Record<Exclude<keyof PostalAddress, "phone">, FieldState>;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <TextArea field={fields.description} label={t("address.description")} hint={t("address.descriptionHint")} />
      <div className="field-pair">
        <TextField field={fields.buildingNumber} label={t("address.buildingNumber")} optional />
        <TextField field={fields.apartmentNumber} label={t("address.apartmentNumber")} optional />
      </div>
      <TextField
        field={fields.shortCode}
        label={t("address.shortCode")}
        hint={t("address.shortCodeHint")}
        dir="ltr"
        autoCapitalize="characters"
        optional
      />
    </>
  );
}
