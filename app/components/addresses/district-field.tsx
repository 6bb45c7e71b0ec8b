import type { ReactNode } from "react";
import { SelectField } from "~/components/forms/choice-fields";
import type { FieldState } from "~/components/forms/field";
import type { Option } from "~/components/forms/select";
import { HiddenFields } from "~/components/ui/navigation";
import { useTranslation } from "~/i18n/use-translation";

/** Only for a shop whose zones name districts. */
export function DistrictField({ field, districts = [] }: { field: FieldState; districts?: Option[] }): ReactNode {
  const { t } = useTranslation();
  if (districts.length === 0) return null;
  return (
    <>
      <SelectField
        field={field}
        label={t("address.district")}
        hint={t("address.districtHint")}
        placeholder={t("address.chooseDistrict")}
        options={districts}
      />
      <HiddenFields values={{ asksDistrict: 1 }} />
    </>
  );
}
