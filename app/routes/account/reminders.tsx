import type { ParseKeys } from "i18next";
import type { ReactNode } from "react";
import { readBody } from "~/.server/web/body";
import type { FormReply } from "~/.server/web/forms";
import { parseForm } from "~/.server/web/forms";
import { localeOf, localized } from "~/.server/web/i18n";
import { idParam, stayOn } from "~/.server/web/respond";
import { currentCustomer } from "~/.server/web/session";
import { SubmitButton } from "~/components/forms/submit-button";
import type { PageHandle } from "~/components/layout/page-handle";
import { PrivateHeading } from "~/components/layout/private-heading";
import { useSaveKey } from "~/components/layout/shell-data";
import { ReminderCard } from "~/components/reminders/reminder-card";
import { ReminderForm } from "~/components/reminders/reminder-form";
import { Form } from "~/components/ui/navigation";
import { Notice } from "~/components/ui/notice";
import { hasConsent, setConsent } from "~/domain/customers/consents.server";
import { offersReminders } from "~/domain/messages/channels.server";
import type { Channel } from "~/domain/messages/message";
import type { Reminder } from "~/domain/workflows/reminders/reminder";
import { DAYS_AHEAD, reminderSchema } from "~/domain/workflows/reminders/reminder";
import {
  deleteReminder,
  listReminders,
  saveReminder,
  setReminderStopped,
} from "~/domain/workflows/reminders/reminders.server";
import { reminderChannel } from "~/domain/workflows/reminders/sending.server";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/reminders";

export const handle: PageHandle = { i18n: ["comingBack"], typedForm: "reminder" };

interface RemindersData {
  reminders: Localized<Reminder>[];
  hasAgreed: boolean;
  channel?: Channel;
  isOffered: boolean;
}

export async function loader(args: Route.LoaderArgs): Promise<RemindersData> {
  const { id } = currentCustomer(args);
  return {
    reminders: localized(args, await listReminders(id)),
    hasAgreed: await hasConsent(id, "reminders"),
    channel: await reminderChannel(id),
    isOffered: offersReminders(),
  };
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const { id } = currentCustomer(args);
  const { fields } = await readBody(args);
  const back = (toast: ParseKeys): Response => stayOn(args, "/profile/reminders", { toast });

  if (fields.has("consent")) {
    await setConsent(id, "reminders", fields.get("consent") === "yes", "profile");
    return back("reminders.updated");
  }
  if (fields.has("delete")) {
    await deleteReminder(id, idParam(String(fields.get("delete"))));
    return back("reminders.removed");
  }
  if (fields.has("resume")) {
    await setReminderStopped(id, idParam(String(fields.get("resume"))), false);
    return back("reminders.saved");
  }

  const form = parseForm(args, fields, reminderSchema);
  if (!form.ok) return form.reply;
  const saved = await saveReminder(id, form.value, localeOf(args));
  return saved.ok ? back("reminders.saved") : form.refuse(saved);
}

export default function Reminders({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const { reminders, hasAgreed, isOffered } = loaderData;
  return (
    <div className="stack narrow">
      <PrivateHeading title={t("account.tabs.reminders")} />
      {isOffered ? (
        <p className="muted">{t("reminders.intro", { days: DAYS_AHEAD })}</p>
      ) : (
        <Notice tone="waiting">{t("reminders.unavailable")}</Notice>
      )}
      {(hasAgreed || reminders.length > 0) && <Consent {...loaderData} />}
      {reminders.map((reminder) => (
        <ReminderCard key={reminder.id} reminder={reminder} />
      ))}
      <section className="card stack">
        <h2>{t("reminders.add")}</h2>
        <ReminderForm key={useSaveKey()} asksConsent={!hasAgreed} lastResult={actionData} />
      </section>
    </div>
  );
}

function Consent({ hasAgreed, channel, isOffered }: RemindersData): ReactNode {
  const { t } = useTranslation();
  const reach = channel ? t(`reminders.by.${channel}`) : isOffered && t("reminders.unreachable");
  return (
    <Notice tone={hasAgreed && channel ? "good" : "waiting"}>
      <Form className="stack tight">
        <p>{hasAgreed ? reach : t("reminders.off")}</p>
        {!hasAgreed && <p>{t("reminders.agrees")}</p>}
        <div>
          <SubmitButton className="button secondary" name="consent" value={hasAgreed ? "no" : "yes"}>
            {t(hasAgreed ? "reminders.turnOff" : "reminders.turnOn")}
          </SubmitButton>
        </div>
      </Form>
    </Notice>
  );
}
