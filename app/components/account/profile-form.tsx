import type { SubmissionResult } from "@conform-to/react";
import { type ReactNode, useEffect, useState } from "react";
import type { Customer } from "~/domain/customers/customer";
import { profileSchema } from "~/domain/customers/schemas";
import type { FormValues } from "~/domain/shared/fields";
import { LIMITS } from "~/domain/shared/limits";
import { useTranslation } from "~/i18n/use-translation";
import { IdentityFields } from "../auth/identity-fields";
import { CheckedForm } from "../forms/checked-form";
import { Checkbox } from "../forms/choice-fields";
import type { FieldState } from "../forms/field";
import { FileField } from "../forms/file-field";
import { SubmitButton } from "../forms/submit-button";
import { PasswordField, TextArea } from "../forms/text-fields";
import { useCheckedForm } from "../forms/use-checked-form";
import { Avatar } from "./avatar";

interface ProfileFormProps {
  values: FormValues;
  avatar: Customer["avatar"];
  hasPassword: boolean;
  lastResult: SubmissionResult | undefined;
}

export function ProfileForm({ values, avatar, hasPassword, lastResult }: ProfileFormProps): ReactNode {
  const { t } = useTranslation();

  const [form, fields] = useCheckedForm({
    id: "profile",
    schema: profileSchema,
    lastResult,
    defaultValue: values,
  });
  const labels: Record<string, string> = { bio: t("profile.bio") };
  for (const name of ["name", "email", "phone", "dateOfBirth", "gender"] as const) labels[name] = t(`fields.${name}`);
  return (
    <CheckedForm form={form} labelOf={(name) => labels[name]} encType="multipart/form-data">
      <AvatarField field={fields.avatar} saved={avatar} />
      {avatar && <Checkbox field={fields.removeAvatar} label={t("profile.removeAvatar")} />}
      <IdentityFields fields={fields} isEmailOptional={!values.email} />
      <TextArea field={fields.bio} label={t("profile.bio")} optional />
      <PasswordField
        field={fields.password}
        label={t("fields.newPassword")}
        hint={t("fields.passwordHint", LIMITS)}
        autoComplete="new-password"
        optional
      />
      <PasswordField
        field={fields.confirmPassword}
        label={t("fields.confirmPassword")}
        autoComplete="new-password"
        optional
      />
      {hasPassword && (
        <PasswordField
          field={fields.currentPassword}
          label={t("fields.currentPassword")}
          hint={t("profile.currentPasswordHint")}
          autoComplete="current-password"
          optional
        />
      )}
      <div className="row">
        <SubmitButton>{t("profile.update")}</SubmitButton>
        <button type="submit" form="logout" className="button secondary">
          {t("auth.logout")}
        </button>
      </div>
    </CheckedForm>
  );
}

function AvatarField({ field, saved }: { field: FieldState; saved: Customer["avatar"] }): ReactNode {
  const { t } = useTranslation();
  const [preview, setPreview] = useState<string>();
  useEffect(() => () => void (preview && URL.revokeObjectURL(preview)), [preview]);
  return (
    <div className="avatar-field">
      <Avatar picture={saved} preview={preview} size={80} />
      <FileField
        field={field}
        label={t("profile.avatar")}
        hint={t("fields.pictureHint", LIMITS)}
        accept="image/*"
        optional
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          setPreview(file?.type.startsWith("image/") ? URL.createObjectURL(file) : undefined);
        }}
      />
    </div>
  );
}
