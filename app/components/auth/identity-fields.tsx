import type { ReactNode } from "react";
import { GENDERS } from "~/domain/customers/customer";
import { RESET } from "~/domain/customers/password-reset";
import { LIMITS } from "~/domain/shared/limits";
import { useTranslation } from "~/i18n/use-translation";
import { RadioCards } from "../forms/choice-fields";
import type { FieldState } from "../forms/field";
import { EmailField, PasswordField, PhoneField, TextField } from "../forms/text-fields";

interface IdentityFieldsProps {
  fields: Record<"name" | "email" | "phone" | "dateOfBirth" | "gender", FieldState>;
  /** Registration needs every field; the profile lets the date of birth and gender stay empty. */
  isNew?: boolean;
  isEmailOptional?: boolean;
}

export function IdentityFields({ fields, isNew, isEmailOptional }: IdentityFieldsProps): ReactNode {
  const { t } = useTranslation();
  const genders = GENDERS.map((gender) => ({ value: gender, label: t(`fields.genders.${gender}`) }));
  return (
    <>
      <TextField field={fields.name} label={t("fields.name")} autoComplete="name" />
      <div className="field-pair">
        <EmailField field={fields.email} label={t("fields.email")} optional={isEmailOptional} />
        <PhoneField field={fields.phone} label={t("fields.phone")} autoComplete={isNew ? "username" : undefined} />
      </div>
      <div className="field-pair">
        <TextField
          field={fields.dateOfBirth}
          label={t("fields.dateOfBirth")}
          optional={!isNew}
          type="date"
          dir={undefined}
          autoComplete="bday"
        />
        <RadioCards
          field={fields.gender}
          label={t("fields.gender")}
          optional={!isNew}
          layout="pair"
          options={genders}
        />
      </div>
    </>
  );
}

interface NewPasswordFieldsProps {
  fields: Record<"password" | "confirmPassword", FieldState>;
  label: string;
  shortest?: number;
}

export function NewPasswordFields({
  fields,
  label,
  shortest = LIMITS.shortestPassword,
}: NewPasswordFieldsProps): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <PasswordField
        field={fields.password}
        label={label}
        hint={t("fields.passwordHint", { shortestPassword: shortest })}
        autoComplete="new-password"
      />
      <PasswordField field={fields.confirmPassword} label={t("fields.confirmPassword")} autoComplete="new-password" />
    </>
  );
}

export function CodeField({ field }: { field: FieldState }): ReactNode {
  const { t } = useTranslation();
  return (
    <TextField
      field={field}
      label={t("reset.code")}
      hint={t("reset.codeHint", RESET)}
      dir="ltr"
      inputMode="numeric"
      autoComplete="one-time-code"
    />
  );
}
