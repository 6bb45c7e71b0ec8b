import type { ReactNode } from "react";
import { SubmitButton } from "~/components/forms/submit-button";
import { Form, Link } from "~/components/ui/navigation";
import { Notice } from "~/components/ui/notice";
import { Ltr, UserText } from "~/components/ui/text";
import { formatInstant } from "~/domain/shared/format";
import type { DocumentSummary, ZatcaStatus } from "~/domain/zatca/status";
import { topicOf } from "~/domain/zatca/status";
import { useTranslation } from "~/i18n/use-translation";

interface Props {
  documents: DocumentSummary[];
  counts: ZatcaStatus["counts"];
  /** How long the chain is. */
  signed: number;
}

export function DocumentList({ documents, counts, signed }: Props): ReactNode {
  const { t } = useTranslation();
  const hasFailures = documents.some(({ failure }) => failure);
  return (
    <>
      <div className="card stack tight">
        <p>{t("admin.zatca.signed", { signed })}</p>
        {documents.length === 0 && <Notice tone="good">{t("admin.zatca.allReported")}</Notice>}
        <Form className="row" preventScrollReset>
          {(["rejected", "unsigned", "waiting", "warned"] as const).map(
            (state) =>
              counts[state] && (
                <span key={state} className="tag quiet">
                  {t(`admin.zatca.states.${state}`)}: {counts[state]}
                </span>
              ),
          )}
          {hasFailures && (
            <SubmitButton className="button secondary" name="intent" value="retry">
              {t("admin.payments.retry")}
            </SubmitButton>
          )}
          {Number(counts.warned) > 1 && (
            <SubmitButton className="text-button" name="dismiss" value="all">
              {t("admin.zatca.dismissAll")}
            </SubmitButton>
          )}
        </Form>
      </div>
      {documents.map((document) => (
        <Document key={document.id} {...document} />
      ))}
    </>
  );
}

function Document({ id, orderId, number, issuedAt, state, failure, dueAt, remarks }: DocumentSummary): ReactNode {
  const { t } = useTranslation();
  if (state === "accepted" || state === "replaced") return null;
  const topics = new Set(remarks.map(({ code }) => topicOf(code)));
  return (
    <article className="card stack tight">
      <div className="spread">
        <h2>
          <Ltr>{number}</Ltr>
        </h2>
        <span className={state === "rejected" ? "tag flag-late" : "tag quiet"}>{t(`admin.zatca.states.${state}`)}</span>
      </div>
      <p className="muted">
        <Link className="link" to={`/admin/orders/${orderId}`}>
          {t("order.title", { id: orderId })}
        </Link>{" "}
        · {formatInstant(t, issuedAt)}
      </p>
      {failure && dueAt && (
        <p>
          {t(`admin.zatca.failures.${failure}`)} {t("admin.outbox.nextTry", { time: formatInstant(t, dueAt) })}
        </p>
      )}
      {[...topics].map((topic) => (
        <p key={topic}>{t(`admin.zatca.topics.${topic}`)}</p>
      ))}
      {remarks.map(({ code, message }) => (
        <p key={`${code}${message}`} className="muted">
          <UserText>{[code, message].filter(Boolean).join(": ")}</UserText>
        </p>
      ))}
      {state === "rejected" && (
        <div>
          <Link className="button secondary" to={`/admin/zatca/${id}`}>
            {t("admin.zatca.correct")}
          </Link>
        </div>
      )}
      {state === "warned" && (
        <Form preventScrollReset>
          <SubmitButton className="text-button" name="dismiss" value={id}>
            {t("admin.zatca.dismiss")}
          </SubmitButton>
        </Form>
      )}
    </article>
  );
}
