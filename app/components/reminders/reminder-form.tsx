import type { SubmissionResult } from "@conform-to/react";
import type { ReactNode } from "react";
import { CheckedForm } from "~/components/forms/checked-form";
import { Checkbox, SelectField } from "~/components/forms/choice-fields";
import { SubmitButton } from "~/components/forms/submit-button";
import { PhoneField, TextField } from "~/components/forms/text-fields";
import { useCheckedForm } from "~/components/forms/use-checked-form";
import { useShell } from "~/components/layout/shell-data";
import type { FormValues } from "~/domain/shared/fields";
import { CALENDARS, monthValue, reminderSchema } from "~/domain/workflows/reminders/reminder";
import { monthNames } from "~/domain/workflows/reminders/words";
import { useTranslation } from "~/i18n/use-translation";

interface ReminderFormProps {
  values?: FormValues;
  /** The box is never ticked for them. */
  asksConsent: boolean;
  lastResult: SubmissionResult | undefined;
}

export function ReminderForm({ values, asksConsent, lastResult }: ReminderFormProps): ReactNode {
  const { t } = useTranslation();
  const { occasions } = useShell();
  const [form, fields] = useCheckedForm({ id: "reminder", schema: reminderSchema, lastResult, defaultValue: values });
  const months = CALENDARS.flatMap((calendar) =>
    monthNames(t, calendar).map((name, index) => ({
      value: monthValue({ calendar, month: index + 1 }),
      label: `${name} (${t(`reminders.calendars.${calendar}`)})`,
    })),
  );

  return (
    <CheckedForm form={form}>
      <TextField field={fields.name} label={t("reminders.name")} autoComplete="off" />
      <PhoneField
        field={fields.phone}
        label={t("reminders.phone")}
        hint={t("reminders.phoneHint")}
        autoComplete="off"
        optional
      />
      {occasions.length > 0 && (
        <SelectField
          field={fields.occasionId}
          label={t("reminders.occasion")}
          placeholder={t("reminders.specialDay")}
          options={occasions.map(({ id, name }) => ({ value: id, label: name }))}
        />
      )}
      <TextField field={fields.date} label={t("reminders.date")} inputMode="numeric" autoComplete="off" />
      <SelectField
        field={fields.month}
        label={t("reminders.month")}
        hint={t("reminders.monthHint")}
        placeholder={t("reminders.chooseMonth")}
        options={months}
      />
      {asksConsent && <Checkbox field={fields.agrees} label={t("reminders.agrees")} />}
      <SubmitButton>{t("form.save")}</SubmitButton>
    </CheckedForm>
  );
}
