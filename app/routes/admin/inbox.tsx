import { Inbox as InboxIcon, Mail, Phone } from "lucide-react";
import type { ReactNode } from "react";
import { readBody } from "~/.server/web/body";
import { localized } from "~/.server/web/i18n";
import { countParam, idParam, pathAndQuery, queryOf, stayOn } from "~/.server/web/respond";
import { AdminPage, type Paging, Tabs } from "~/components/admin/admin-page";
import { StaffReviewCard } from "~/components/admin/staff-review";
import { SubmitButton } from "~/components/forms/submit-button";
import { EmptyState } from "~/components/ui/empty-state";
import { Form } from "~/components/ui/navigation";
import { Pagination } from "~/components/ui/pagination";
import { Ltr, PhoneNumber, UserText } from "~/components/ui/text";
import { type InboxMessage, listInbox, markAnswered } from "~/domain/contact/inbox.server";
import { formatInstant } from "~/domain/shared/format";
import { dialLink } from "~/domain/shared/phone";
import { listStaffReviews } from "~/domain/workflows/reviews/moderation.server";
import type { StaffReview } from "~/domain/workflows/reviews/review";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/inbox";

export async function loader(
  args: Route.LoaderArgs,
): Promise<Paging & { rows: InboxMessage[]; answered: boolean; lowReviews: Localized<StaffReview>[] }> {
  const answered = queryOf(args).has("answered");
  const lowReviews = answered ? [] : localized(args, (await listStaffReviews("inbox", 1)).rows);
  return { answered, lowReviews, ...(await listInbox(answered, countParam(args, "page") ?? 1)) };
}

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { fields } = await readBody(args);
  await markAnswered(idParam(String(fields.get("answer") ?? fields.get("reopen"))), fields.has("answer"));
  return stayOn(args, pathAndQuery(args.request), { toast: "admin.saved" });
}

export default function Inbox({
  loaderData: { rows, answered, lowReviews, ...paging },
}: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const tabs = [
    { to: "/admin/inbox", label: t("admin.inbox.waiting"), isCurrent: !answered },
    { to: "/admin/inbox?answered=1", label: t("admin.inbox.answered"), isCurrent: answered },
  ];
  return (
    <AdminPage title={t("admin.nav.inbox")} width="medium">
      <Tabs label={t("admin.nav.inbox")} tabs={tabs} />
      {lowReviews.map((review) => (
        <StaffReviewCard key={review.id} review={review} hasLink />
      ))}
      {rows.length + lowReviews.length === 0 && (
        <EmptyState icon={InboxIcon} title={t("admin.inbox.empty")} text={t("admin.inbox.emptyText")} />
      )}
      {rows.map(({ id, name, email, phone, message, sentAt }) => (
        <article key={id} className="card stack">
          <div className="spread">
            <h2>
              <UserText>{name}</UserText>
            </h2>
            <span className="muted">{formatInstant(t, sentAt)}</span>
          </div>
          <UserText>{message}</UserText>
          <Form className="spread" preventScrollReset>
            <div className="row">
              <a className="text-button" href={`mailto:${encodeURIComponent(email).replace("%40", "@")}`}>
                <Mail size={18} />
                <Ltr>{email}</Ltr>
              </a>
              {phone && (
                <a className="text-button" href={dialLink(phone)}>
                  <Phone size={18} />
                  <PhoneNumber phone={phone} />
                </a>
              )}
            </div>
            <SubmitButton className="button secondary" name={answered ? "reopen" : "answer"} value={id}>
              {t(answered ? "admin.inbox.reopen" : "admin.inbox.markAnswered")}
            </SubmitButton>
          </Form>
        </article>
      ))}
      <Pagination {...paging} />
    </AdminPage>
  );
}
