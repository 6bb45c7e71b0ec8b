import { MailCheck } from "lucide-react";
import type { ReactNode } from "react";
import { CHANNELS, type Channel, type ChannelState, type FailedMessage } from "~/domain/messages/message";
import { formatInstant } from "~/domain/shared/format";
import { useTranslation } from "~/i18n/use-translation";
import { SubmitButton } from "../forms/submit-button";
import { EmptyState } from "../ui/empty-state";
import { Form, Link } from "../ui/navigation";
import { Notice } from "../ui/notice";
import { Pagination } from "../ui/pagination";
import { Ltr, PhoneNumber } from "../ui/text";
import { AdminPage, type Paging } from "./admin-page";

export interface Outbox extends Paging {
  states: Record<Channel, ChannelState>;
  rows: FailedMessage[];
}

export function OutboxPage({ states, rows, ...paging }: Outbox): ReactNode {
  const { t } = useTranslation();
  const givenUp = rows.filter(({ dueAt }) => dueAt === null);
  const unconnected = CHANNELS.filter((channel) => states[channel] === "off");
  return (
    <AdminPage title={t("admin.outbox.title")} intro={t("admin.outbox.intro")} back="manage" width="medium">
      <dl className="card stack tight">
        {CHANNELS.map((channel) => (
          <div key={channel} className="spread">
            <dt>{t(`admin.outbox.channels.${channel}`)}</dt>
            <dd className="muted">{t(`admin.outbox.states.${states[channel]}`)}</dd>
          </div>
        ))}
      </dl>
      {unconnected.length > 0 && <Notice tone="waiting">{t("admin.outbox.toConnect")}</Notice>}
      {rows.length === 0 && unconnected.length < CHANNELS.length && (
        <EmptyState icon={MailCheck} title={t("admin.outbox.empty")} text={t("admin.outbox.emptyText")} />
      )}
      {givenUp.length > 1 && <Choices which="all" canRetry={givenUp.some(({ isExpired }) => !isExpired)} />}
      {rows.map((message) => (
        <Failed key={message.id} message={message} />
      ))}
      <Pagination {...paging} />
    </AdminPage>
  );
}

function Failed({ message }: { message: FailedMessage }): ReactNode {
  const { t } = useTranslation();
  const { id, kind, orderId, channel, to, failure, detail, failedAt, dueAt, isExpired } = message;
  return (
    <article className="card stack tight">
      <div className="spread">
        <h2>{t(`admin.outbox.kinds.${kind}`)}</h2>
        <span className="muted">{formatInstant(t, failedAt)}</span>
      </div>
      <div className="spread">
        {to && (channel === "sms" ? <PhoneNumber phone={to} /> : <Ltr>{to}</Ltr>)}
        {orderId && (
          <Link className="text-button" to={`/admin/orders/${orderId}`}>
            {t("order.title", { id: orderId })}
          </Link>
        )}
      </div>
      <p>
        {t(`admin.outbox.failures.${failure}`)} {isExpired && failure !== "late" && t("admin.outbox.expired")}
      </p>
      {detail && (
        <p className="muted">
          <Ltr>{detail}</Ltr>
        </p>
      )}
      {dueAt ? (
        <p className="muted">{t("admin.outbox.nextTry", { time: formatInstant(t, dueAt) })}</p>
      ) : (
        <Choices which={id} canRetry={!isExpired} />
      )}
    </article>
  );
}

function Choices({ which, canRetry }: { which: number | "all"; canRetry: boolean }): ReactNode {
  const { t } = useTranslation();
  const suffix = which === "all" ? "All" : "";
  return (
    <Form className="row" preventScrollReset>
      {canRetry && (
        <SubmitButton className="button secondary" name="retry" value={which}>
          {t(`admin.outbox.retry${suffix}`)}
        </SubmitButton>
      )}
      <SubmitButton className="text-button" name="dismiss" value={which}>
        {t(`admin.outbox.dismiss${suffix}`)}
      </SubmitButton>
    </Form>
  );
}
