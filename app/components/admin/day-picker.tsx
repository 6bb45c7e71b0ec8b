import type { ReactNode } from "react";
import type { Day } from "~/domain/shared/time";
import { useTranslation } from "~/i18n/use-translation";
import { plainField } from "../forms/field";
import { TextField } from "../forms/text-fields";

export interface ChosenDay {
  day: Day;
  /** What was typed as the day, if it could not be used, and why. */
  refused?: { typed: string; error: string };
}

/** The `day` of a GET form. With `hasButton` it can be the form's only field. */
export function DayField({
  chosen,
  label,
  hasButton,
}: {
  chosen: ChosenDay;
  label: string;
  hasButton?: boolean;
}): ReactNode {
  const { t } = useTranslation();
  const field = plainField("day", chosen.refused?.typed ?? chosen.day, chosen.refused?.error);
  const button = (
    <button type="submit" className="button secondary">
      {t("admin.show")}
    </button>
  );
  return (
    <TextField key={chosen.day} field={field} label={label} type="date" dir={undefined} button={hasButton && button} />
  );
}
