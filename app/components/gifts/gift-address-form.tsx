import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { postalAddressSchema } from "~/domain/addresses/schemas";
import { nationalDigits } from "~/domain/text/phone";
import { PostalFields } from "../addresses/postal-fields";
import { CheckedForm } from "../forms/checked-form";
import { SubmitButton } from "../forms/submit-button";
import { PhoneField } from "../forms/text-fields";
import { useCheckedForm } from "../forms/use-checked-form";
import type { MapPickerProps } from "../map/map-picker";
import { HiddenFields } from "../ui/navigation";

interface GiftAddressFormProps extends Pick<MapPickerProps, "map" | "lastResult"> {
  city: string;
  phone: string;
  /** The recipient may name another number for the driver. The buyer may not. */
  asksPhone?: boolean;
}

/** It always starts empty: whoever holds the link must never see an address that was saved. */
export function GiftAddressForm({ city, phone, asksPhone, map, lastResult }: GiftAddressFormProps): ReactNode {
  const { t } = useTranslation();
  const [form, fields] = useCheckedForm({
    id: "address",
    schema: postalAddressSchema,
    lastResult,
    defaultValue: { phone: nationalDigits(phone) },
  });
  return (
    <CheckedForm form={form}>
      <p className="muted">{t("recipient.inCity", { city })}</p>
      <PostalFields fields={fields} map={map} lastResult={lastResult} />
      {asksPhone ? (
        <PhoneField field={fields.phone} label={t("recipient.phone")} />
      ) : (
        <HiddenFields values={{ phone }} />
      )}
      <SubmitButton>{t("address.save")}</SubmitButton>
    </CheckedForm>
  );
}
