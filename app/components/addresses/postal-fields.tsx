import type { ReactNode } from "react";
import type { PostalAddress } from "~/domain/addresses/address";
import { useTranslation } from "~/i18n/use-translation";
import type { FieldState } from "../forms/field";
import { TextArea, TextField } from "../forms/text-fields";
import { MapPicker, type MapPickerProps } from "../map/map-picker";

interface PostalFieldsProps extends MapPickerProps {
  fields: Record<Exclude<keyof PostalAddress, "phone">, FieldState>;
}

/** Where the door is. Shared by every form that takes an address; its action calls `readMapForm` first. */
export function PostalFields({ fields, map, lastResult }: PostalFieldsProps): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <MapPicker fields={fields} map={map} lastResult={lastResult} />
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
