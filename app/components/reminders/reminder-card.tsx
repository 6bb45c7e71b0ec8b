import { Pencil, Play, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { SubmitButton } from "~/components/forms/submit-button";
import { Form, Link } from "~/components/ui/navigation";
import { UserText } from "~/components/ui/text";
import { formatFullDay } from "~/domain/shared/format";
import type { Reminder } from "~/domain/workflows/reminders/reminder";
import { formatYearlyDate } from "~/domain/workflows/reminders/words";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
export function ReminderCard({ reminder }: { reminder: Localized<Reminder> }): ReactNode {
  const { t } = useTranslation();
  const { id, name, occasion, day, isStopped } = reminder;
  return (
    <article className="card stack tight" aria-label={name}>
      <div className="spread">
        <h2>
          <UserText>{name}</UserText>
        </h2>
        {isStopped && <span className="tag">{t("reminders.stopped")}</span>}
      </div>
      <p>
        {occasion ?? t("reminders.specialDay")} · {formatYearlyDate(t, reminder)}
      </p>
      <p className="muted">{t("reminders.next", { day: formatFullDay(t, day) })}</p>
      <Form className="row" preventScrollReset>
        <Link className="text-button" to={`/profile/reminders/${id}`}>
          <Pencil size={16} />
          {t("reminders.change")}
        </Link>
        {isStopped && (
          <SubmitButton className="text-button" name="resume" value={id}>
            <Play size={16} />
            {t("reminders.resume")}
          </SubmitButton>
        )}
        <SubmitButton className="text-button" name="delete" value={id}>
          <Trash2 size={16} />
          {t("reminders.remove")}
        </SubmitButton>
      </Form>
    </article>
  );
}
