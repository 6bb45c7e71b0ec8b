import type { SubmissionResult } from "@conform-to/react";
import type { ReactNode } from "react";
import type { Option } from "~/components/forms/select";
import { ADDRESS_TYPES } from "~/domain/addresses/address";
import { addressSchema } from "~/domain/addresses/schemas";
import type { MapServices } from "~/domain/map/picker";
import type { FormValues } from "~/domain/shared/fields";
import { toFormValues } from "~/domain/shared/form-values";
import { nationalDigits } from "~/domain/shared/phone";
import { useTranslation } from "~/i18n/use-translation";
import { CheckedForm } from "../forms/checked-form";
import { Checkbox, SelectField } from "../forms/choice-fields";
import { SubmitButton } from "../forms/submit-button";
import { PhoneField } from "../forms/text-fields";
import { useCheckedForm } from "../forms/use-checked-form";
import { useShell } from "../layout/shell-data";
import { Link } from "../ui/navigation";
import { DistrictField } from "./district-field";
import { PostalFields } from "./postal-fields";

interface AddressFormProps {
  /** The address being edited; without one, the form adds an address. */
  values?: FormValues;
  /** The customer's own number, which a new address starts with. */
  phone: string;
  map: MapServices;
  districts: Option[];
  isForGift?: boolean;
  cancelTo?: string;
  lastResult: SubmissionResult | undefined;
}

export function AddressForm({
  values,
  phone,
  map,
  districts,
  isForGift,
  cancelTo,
  lastResult,
}: AddressFormProps): ReactNode {
  const { t } = useTranslation();
  const { cities, city } = useShell();
  const [form, fields] = useCheckedForm({
    id: "address",
    schema: addressSchema,
    lastResult,
    defaultValue: values ?? toFormValues({ phone: nationalDigits(phone), cityId: city?.id, type: "Home" }),
  });
  return (
    <CheckedForm form={form}>
      <div className="field-pair">
        <SelectField
          field={fields.cityId}
          label={t("fields.city")}
          placeholder={cities.length === 1 ? undefined : t("fields.chooseCity")}
          options={cities.map(({ id, name }) => ({ value: id, label: name }))}
        />
        <PhoneField field={fields.phone} label={t("fields.phone")} />
      </div>
      <PostalFields fields={fields} map={map} lastResult={lastResult} />
      <DistrictField field={fields.districtId} districts={districts} />
      <SelectField
        field={fields.type}
        label={t("address.type")}
        options={ADDRESS_TYPES.map((type) => ({ value: type, label: t(`address.types.${type}`) }))}
      />
      {!isForGift && <Checkbox field={fields.isDefault} label={t("address.makeDefault")} />}
      <div className="row">
        <SubmitButton>{t(values ? "address.update" : "address.save")}</SubmitButton>
        {cancelTo && (
          <Link className="button secondary" to={cancelTo}>
            {t("form.cancel")}
          </Link>
        )}
      </div>
    </CheckedForm>
  );
}
