import type { ReactNode } from "react";
import type { Option } from "~/components/forms/select";
import { zonedAddressSchema } from "~/domain/addresses/schemas";
import type { FormValues } from "~/domain/shared/fields";
import { nationalDigits } from "~/domain/shared/phone";
import { useTranslation } from "~/i18n/use-translation";
import { CheckedForm } from "../forms/checked-form";
import { SubmitButton } from "../forms/submit-button";
import { PhoneField } from "../forms/text-fields";
import { useCheckedForm } from "../forms/use-checked-form";
import type { MapPickerProps } from "../map/map-picker";
import { HiddenFields } from "../ui/navigation";
import { DistrictField } from "./district-field";
import { PostalFields } from "./postal-fields";

interface OrderAddressFormProps extends Pick<MapPickerProps, "map" | "lastResult"> {
  city: string;
  phone: string;
  /** The recipient may name another number for the driver. The buyer may not. */
  asksPhone?: boolean;
  /** For staff alone: whoever holds the recipient's link must never see an address that was saved. */
  values?: FormValues;
  /** For staff too, since a district can change the fee. */
  districts?: Option[];
}

/** The address of an order that is already placed, so its city is fixed. */
export function OrderAddressForm({
  city,
  phone,
  asksPhone,
  values,
  districts,
  map,
  lastResult,
}: OrderAddressFormProps): ReactNode {
  const { t } = useTranslation();
  const [form, fields] = useCheckedForm({
    id: "address",
    schema: zonedAddressSchema,
    lastResult,
    defaultValue: values ?? { phone: nationalDigits(phone) },
  });
  return (
    <CheckedForm form={form}>
      <p className="muted">{t("recipient.inCity", { city })}</p>
      <PostalFields fields={fields} map={map} lastResult={lastResult} />
      <DistrictField field={fields.districtId} districts={districts} />
      {asksPhone ? (
        <PhoneField field={fields.phone} label={t("recipient.phone")} />
      ) : (
        <HiddenFields values={{ phone }} />
      )}
      <SubmitButton>{t("address.save")}</SubmitButton>
    </CheckedForm>
  );
}
