import type { ReactNode } from "react";
import { SubmitButton } from "~/components/forms/submit-button";
import { Form, HiddenFields } from "~/components/ui/navigation";
import type { YearlyDate } from "~/domain/workflows/reminders/reminder";
import { DAYS_AHEAD } from "~/domain/workflows/reminders/reminder";
import { formatYearlyDate } from "~/domain/workflows/reminders/words";
import { useTranslation } from "~/i18n/use-translation";

/** On a gift's order: one tap saves its day, in either calendar. */
export function ReminderOffer({ dates }: { dates: YearlyDate[] }): ReactNode {
  const { t } = useTranslation();
  return (
    <Form className="card stack" preventScrollReset>
      <div className="stack tight">
        <h2>{t("reminders.offer")}</h2>
        <p className="muted">{t("reminders.offerText", { days: DAYS_AHEAD })}</p>
      </div>
      <HiddenFields values={{ intent: "remind" }} />
      <div className="row">
        {dates.map((date) => (
          <SubmitButton key={date.calendar} className="button secondary" name="calendar" value={date.calendar}>
            {t("reminders.every", { date: formatYearlyDate(t, date) })}
          </SubmitButton>
        ))}
      </div>
    </Form>
  );
}
