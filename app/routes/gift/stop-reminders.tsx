import type { ReactNode } from "react";
import { readBody } from "~/.server/web/body";
import { translator } from "~/.server/web/i18n";
import { found, stayOn } from "~/.server/web/respond";
import { SubmitButton } from "~/components/forms/submit-button";
import type { PageHandle } from "~/components/layout/page-handle";
import { PrivateHeading } from "~/components/layout/private-heading";
import { Form } from "~/components/ui/navigation";
import { Notice } from "~/components/ui/notice";
import { UserText } from "~/components/ui/text";
import { hasConsent, setConsent } from "~/domain/customers/consents.server";
import { stopLinkOf } from "~/domain/workflows/reminders/links.server";
import { stopPath } from "~/domain/workflows/reminders/reminder";
import { setReminderStopped } from "~/domain/workflows/reminders/reminders.server";
import { formatYearlyDate } from "~/domain/workflows/reminders/words";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/stop-reminders";

export const handle: PageHandle = { i18n: ["comingBack"] };

/** Opening it stops nothing, since a link preview opens it too. */
export async function loader(
  args: Route.LoaderArgs,
): Promise<{ about?: Record<"name" | "date", string>; isStopped: boolean; areAllStopped: boolean }> {
  const { customerId, reminder } = found(await stopLinkOf(args.params.token), "linkExpired");
  return {
    about: reminder && { name: reminder.name, date: formatYearlyDate(translator(args), reminder) },
    isStopped: reminder?.isStopped ?? true,
    areAllStopped: !(await hasConsent(customerId, "reminders")),
  };
}

/** A mail program's Unsubscribe button names neither choice, and stops them all. */
export async function action(args: Route.ActionArgs): Promise<Response | null> {
  const { reminder, customerId } = found(await stopLinkOf(args.params.token), "linkExpired");
  const { fields } = await readBody(args);
  if (fields.get("stop") !== "one") await setConsent(customerId, "reminders", false, "stopLink");
  else if (reminder) await setReminderStopped(customerId, reminder.id, true);
  // RFC 8058 allows no redirect in answer to it.
  return fields.has("stop") ? stayOn(args, stopPath(args.params.token)) : null;
}

export default function StopReminders({
  loaderData: { about, isStopped, areAllStopped },
}: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="container page narrow stack">
      <PrivateHeading title={t("reminders.stopTitle")} />
      {about && (
        <p>
          <UserText>{about.name}</UserText> · {about.date}
        </p>
      )}
      {(isStopped || areAllStopped) && (
        <Notice tone="good">{t(areAllStopped ? "reminders.stoppedAll" : "reminders.stoppedOne")}</Notice>
      )}
      {!areAllStopped && (
        <Form className="row">
          {!isStopped && (
            <SubmitButton name="stop" value="one">
              {t("reminders.stopOne")}
            </SubmitButton>
          )}
          <SubmitButton className="button secondary" name="stop" value="all">
            {t("reminders.turnOff")}
          </SubmitButton>
        </Form>
      )}
    </div>
  );
}
