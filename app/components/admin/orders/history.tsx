import type { TFunction } from "i18next";
import type { ReactNode } from "react";
import type { FieldState } from "~/components/forms/field";
import { SubmitButton } from "~/components/forms/submit-button";
import { TextArea } from "~/components/forms/text-fields";
import { useDraft } from "~/components/forms/use-draft";
import { Form, HiddenFields } from "~/components/ui/navigation";
import { UserText } from "~/components/ui/text";
import type { StaffOrder } from "~/domain/orders/staff-order";
import { statusName } from "~/domain/orders/status";
import { formatInstant, formatMoney } from "~/domain/shared/format";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";

type Entry = Localized<StaffOrder>["events"][number];

/** Who did what to an order, with the staff's notes. */
export function History({ events, note }: { events: Entry[]; note: FieldState }): ReactNode {
  const { t } = useTranslation();
  const draft = useDraft("note");
  return (
    <section className="card stack">
      <h2>{t("admin.order.history")}</h2>
      <ol className="timeline">
        {events.map((event) => (
          <li key={event.id} className="reached">
            {titleOf(t, event)}
            {detailsOf(t, event.details).map((text) => (
              <p key={text} className="muted">
                <bdi>{text}</bdi>
              </p>
            ))}
            {event.details.note && (
              <p className="typed">
                <UserText>{event.details.note}</UserText>
              </p>
            )}
            <time className="muted" dateTime={event.at}>
              {event.staffName ? <UserText>{event.staffName}</UserText> : t(`admin.actors.${event.actor}`)} ·{" "}
              {formatInstant(t, event.at)}
            </time>
          </li>
        ))}
      </ol>
      <Form key={events.length} id="note" className="form" preventScrollReset>
        <HiddenFields values={{ formId: "note" }} />
        <TextArea
          field={{ ...note, id: "note-text", initialValue: note.initialValue ?? draft?.note }}
          label={t("admin.order.note")}
          hint={t("admin.order.noteHint")}
          rows={2}
        />
        <div>
          <SubmitButton className="button secondary" name="intent" value="note">
            {t("admin.order.addNote")}
          </SubmitButton>
        </div>
      </Form>
    </section>
  );
}

function titleOf(t: TFunction, { kind, status, details }: Entry): string {
  if (details.reason) return t("admin.moves.bringBack");
  if (kind === "driver" && !details.name) return t("admin.events.noDriver");
  const name = t(`order.status.${statusName(status)}`);
  return kind === "status" ? name : t(`admin.events.${kind}`, { status: name });
}

function detailsOf(
  t: TFunction,
  { amount, method, name, total, lines = [], reason, answer }: Entry["details"],
): string[] {
  const money = (halalas: number): string => formatMoney(t, halalas, true);
  return [
    ...lines.map((line) => t("admin.order.fromTo", { label: line.name, from: line.from, to: line.to })),
    total && t("admin.order.fromTo", { label: t("totals.total"), from: money(total.from), to: money(total.to) }),
    amount !== undefined && [money(amount), method && t(`payment.methods.${method}`)].filter(Boolean).join(" · "),
    name,
    reason && t(`admin.run.reasons.${reason}`),
    answer && t(`admin.proposal.answers.${answer}`),
  ].filter((text) => typeof text === "string");
}
