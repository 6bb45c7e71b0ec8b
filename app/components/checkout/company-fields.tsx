import type { TFunction } from "i18next";
import { Building2 } from "lucide-react";
import type { ReactNode } from "react";
import { Disclosure } from "~/components/forms/disclosure";
import type { FieldState } from "~/components/forms/field";
import { TextField } from "~/components/forms/text-fields";
import type { CompanyField } from "~/domain/zatca/schemas";
import { COMPANY_FIELDS } from "~/domain/zatca/schemas";
import { useTranslation } from "~/i18n/use-translation";

const NUMBERS: CompanyField[] = ["companyVatNumber", "companyBuildingNumber", "companyPostalCode"];

export function CompanyFields({ fieldOf }: { fieldOf(name: CompanyField): FieldState }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="field-pair">
      {COMPANY_FIELDS.map((name) => (
        <TextField
          key={name}
          field={fieldOf(name)}
          label={t(`company.${name}`)}
          aria-required={false}
          {...(NUMBERS.includes(name) && { inputMode: "numeric", dir: "ltr" })}
        />
      ))}
    </div>
  );
}

/** Folded away, since most buyers are not companies. */
export function CompanyDisclosure({ fieldOf }: { fieldOf(name: CompanyField): FieldState }): ReactNode {
  const { t } = useTranslation();
  return (
    <Disclosure
      icon={Building2}
      title={t("company.title")}
      hint={t("company.hint")}
      fields={COMPANY_FIELDS.map(fieldOf)}
    >
      <CompanyFields fieldOf={fieldOf} />
    </Disclosure>
  );
}

/** For a form's error summary, where "Fill this in" would not say what. */
export function companyLabel(t: TFunction, name: string): string | undefined {
  const field = COMPANY_FIELDS.find((one) => one === name);
  return field && t(`company.${field}`);
}
