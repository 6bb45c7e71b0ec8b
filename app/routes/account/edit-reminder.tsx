import type { ReactNode } from "react";
import { readBody } from "~/.server/web/body";
import { parseEdit, withShown } from "~/.server/web/edits";
import type { FormReply } from "~/.server/web/forms";
import { localeOf } from "~/.server/web/i18n";
import { found, idParam, redirectTo } from "~/.server/web/respond";
import { currentCustomer } from "~/.server/web/session";
import type { PageHandle } from "~/components/layout/page-handle";
import { PrivateHeading } from "~/components/layout/private-heading";
import { ReminderForm } from "~/components/reminders/reminder-form";
import type { FormValues } from "~/domain/shared/fields";
import { toFormValues } from "~/domain/shared/form-values";
import { parseId } from "~/domain/shared/ids";
import { nationalDigits } from "~/domain/shared/phone";
import { monthValue, reminderSchema } from "~/domain/workflows/reminders/reminder";
import { listReminders, saveReminder } from "~/domain/workflows/reminders/reminders.server";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/edit-reminder";

export const handle: PageHandle = { i18n: ["comingBack"], typedForm: "reminder" };

async function storedValues(args: Route.LoaderArgs): Promise<FormValues> {
  const reminders = await listReminders(currentCustomer(args).id);
  const reminder = found(reminders.find(({ id }) => id === parseId(args.params.reminderId)));
  const { name, phone, occasionId, date } = reminder;
  return toFormValues({ name, phone: phone && nationalDigits(phone), occasionId, date, month: monthValue(reminder) });
}

export async function loader(args: Route.LoaderArgs): Promise<FormValues> {
  return withShown(await storedValues(args));
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const id = idParam(args.params.reminderId);
  const form = await parseEdit(args, (await readBody(args)).fields, reminderSchema, {
    record: `reminder ${id}`,
    load: () => storedValues(args),
    // These two are posted as codes, which would mean nothing in a quote.
    describe: (name) => (name === "month" || name === "occasionId" ? "" : undefined),
  });
  if (!form.ok) return form.reply;
  const saved = await saveReminder(currentCustomer(args).id, form.value, localeOf(args), id);
  return saved.ok ? redirectTo(args, "/profile/reminders", { toast: "reminders.saved" }) : form.refuse(saved);
}

export default function EditReminder({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return (
    <div className="stack narrow">
      <PrivateHeading title={useTranslation().t("reminders.edit")} />
      <div className="card">
        <ReminderForm values={loaderData} asksConsent={false} lastResult={actionData} />
      </div>
    </div>
  );
}
