import { CalendarDays } from "lucide-react";
import type { ReactNode } from "react";
import { DefaultButton } from "~/components/forms/default-button";
import { useShell } from "~/components/layout/shell-data";
import { Chevron } from "~/components/ui/chevron";
import { Form, HiddenFields } from "~/components/ui/navigation";
import { formatNearDay } from "~/domain/shared/format";
import { LIMITS } from "~/domain/shared/limits";
import { addDays } from "~/domain/shared/time";
import { useTranslation } from "~/i18n/use-translation";

/** Asks when the flowers are wanted, and then shows `next` with only what can arrive that day. */
export function DayChooser({ next }: { next: string }): ReactNode {
  const { t } = useTranslation();
  const { today, wantedDay, city } = useShell();
  if (!city) return null;
  const chip = (day: string, label: string): ReactNode => (
    <button type="submit" className="chip" name="day" value={day} aria-current={day === (wantedDay ?? "") || undefined}>
      {label}
    </button>
  );
  return (
    <details key={wantedDay} className="day-chooser" suppressHydrationWarning>
      <summary className="text-button">
        <CalendarDays size={18} />{" "}
        {wantedDay
          ? t("listing.day.chosen", { day: formatNearDay(t, wantedDay, today), city: city.name })
          : t("listing.day.question")}{" "}
        <Chevron size={16} />
      </summary>
      <Form className="row" action="/day">
        <HiddenFields values={{ next }} />
        <DefaultButton />
        {chip(today, formatNearDay(t, today, today))}
        {chip(addDays(today, 1), formatNearDay(t, addDays(today, 1), today))}
        {chip("", t("listing.day.any"))}
        <input
          className="input"
          type="date"
          name="date"
          aria-label={t("listing.day.date")}
          min={today}
          max={addDays(today, LIMITS.daysAhead)}
          defaultValue={wantedDay}
        />
        <button type="submit" className="button secondary">
          {t("listing.day.show")}
        </button>
      </Form>
    </details>
  );
}
