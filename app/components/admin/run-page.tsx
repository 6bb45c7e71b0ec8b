import type { SubmissionResult } from "@conform-to/react";
import { CircleCheck, CircleX, MapPin, MessageCircle, Phone, Truck } from "lucide-react";
import type { ReactNode } from "react";
import { AddressLines } from "~/components/addresses/address-lines";
import { Checkbox, RadioCards } from "~/components/forms/choice-fields";
import { Disclosure } from "~/components/forms/disclosure";
import { ErrorSummary } from "~/components/forms/error-summary";
import type { FieldState } from "~/components/forms/field";
import { plainField } from "~/components/forms/field";
import { FileField } from "~/components/forms/file-field";
import { SubmitButton } from "~/components/forms/submit-button";
import { TextField } from "~/components/forms/text-fields";
import { useShell } from "~/components/layout/shell-data";
import { EmptyState } from "~/components/ui/empty-state";
import { Form, HiddenFields } from "~/components/ui/navigation";
import { Notice } from "~/components/ui/notice";
import { UserText } from "~/components/ui/text";
import { mapLinkOf, searchLink } from "~/domain/delivery/places";
import { windowKey } from "~/domain/orders/board";
import type { Run, Stop } from "~/domain/orders/run";
import { FAILURE_REASONS, STATUS } from "~/domain/orders/status";
import { formatHours, formatMoney, formatWindow } from "~/domain/shared/format";
import { dialLink, isMobile, whatsAppLink } from "~/domain/shared/phone";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import { AdminPage } from "./admin-page";
import { StatusTags } from "./orders/order-summary";

/** A driver's one page. */
export function RunPage({
  run: { stops, finished, cash },
  lastResult,
}: {
  run: Localized<Run>;
  lastResult?: SubmissionResult;
}): ReactNode {
  const { t } = useTranslation();
  const { today } = useShell();
  const waiting = stops.filter(
    ({ status, mayLeave, window }) => status === STATUS.accepted && mayLeave && window.day <= today,
  );
  const next = waiting.filter(({ window }) => waiting[0] && windowKey(window) === windowKey(waiting[0].window));
  return (
    <AdminPage title={t("admin.run.title")} width="medium">
      {lastResult?.error && (
        <ErrorSummary
          formId={`stop-${lastResult.initialValue?.orderId}`}
          errors={lastResult.error as Record<string, string[]>}
          isNew
        />
      )}
      {cash > 0 && <Notice tone="waiting">{t("admin.run.cash", { amount: formatMoney(t, cash, true) })}</Notice>}
      {next[0] && (
        <Form key={next.map(({ id }) => id).join()}>
          {next.map(({ id }) => (
            <input key={id} type="hidden" name="orderId" value={id} />
          ))}
          <SubmitButton name="intent" value="start">
            <Truck size={18} className="mirrored" /> {t("admin.run.start", { hours: formatHours(t, next[0].window) })}
          </SubmitButton>
        </Form>
      )}
      {stops.length === 0 && <EmptyState icon={Truck} title={t("admin.run.empty")} text={t("admin.run.emptyText")} />}
      {stops.map((stop) => (
        <StopCard
          key={stop.id}
          stop={stop}
          refused={lastResult?.initialValue?.orderId === String(stop.id) ? lastResult : undefined}
        />
      ))}
      {finished.length > 0 && (
        <section className="card stack tight">
          <h2>{t("admin.run.finished")}</h2>
          <ul className="stack tight">
            {finished.map(({ id, at, isDelivered }) => (
              <li key={at + id} className="spread">
                {t("order.title", { id })}
                <span className={isDelivered ? "tag" : "tag quiet"}>
                  {t(isDelivered ? "admin.moves.deliver" : "admin.moves.bringBack")}
                </span>
              </li>
            ))}
          </ul>
        </section>
      )}
    </AdminPage>
  );
}

function StopCard({ stop, refused }: { stop: Localized<Stop>; refused?: SubmissionResult }): ReactNode {
  const { t } = useTranslation();
  const { id, name, phone, address, items, toCollect = 0, mayLeave } = stop;
  const map =
    mapLinkOf(address) ?? (address && searchLink(`${address.mapName ?? ""} ${address.description} ${stop.place}`));
  const fieldOf = (field: string): FieldState => ({
    ...plainField(`stop-${id}-${field}`, refused?.initialValue?.[field]?.toString(), refused?.error?.[field]?.[0]),
    name: field,
  });
  return (
    <article className="card stack" aria-label={t("order.title", { id })}>
      <div className="spread">
        <h2>{t("order.title", { id })}</h2>
        <StatusTags status={stop.status} flags={[]} />
      </div>
      <p>
        <strong>{formatWindow(t, stop.window)}</strong>
        <br />
        <UserText>{name}</UserText> · {stop.place}
      </p>
      {address && (
        <p>
          <AddressLines address={address} />
        </p>
      )}
      <p className="muted">
        {items
          .flatMap((item) => [item, ...item.addons])
          .map(({ name: goods, quantity }) => t("cart.addonLine", { name: goods, quantity }))
          .join(t("personalize.listSeparator"))}
      </p>
      {stop.isGift && <Notice>{t(stop.isAnonymous ? "admin.run.anonymous" : "admin.run.surprise")}</Notice>}
      {!mayLeave && <Notice tone="problem">{t("problems.stopOnHold")}</Notice>}
      <strong>
        {toCollect > 0
          ? t("admin.print.collect", { amount: formatMoney(t, toCollect, true) })
          : t("admin.print.collectNothing")}
      </strong>
      <div className="row">
        {map && (
          <a className="button secondary" href={map} target="_blank" rel="noreferrer">
            <MapPin size={18} /> {t("admin.run.map")}
          </a>
        )}
        {phone && (
          <a className="button secondary" href={dialLink(phone)}>
            <Phone size={18} /> {t("admin.run.call")}
          </a>
        )}
        {phone && isMobile(phone) && (
          <a className="button secondary" href={whatsAppLink(phone, "")} target="_blank" rel="noreferrer">
            <MessageCircle size={18} /> {t("admin.run.whatsapp")}
          </a>
        )}
      </div>
      {mayLeave && (
        <Form encType="multipart/form-data">
          <HiddenFields values={{ orderId: id, cash: toCollect, intent: "delivered" }} />
          <Disclosure
            icon={CircleCheck}
            title={t("admin.moves.deliver")}
            hint={t("admin.run.deliveredHint")}
            fields={["takenBy", "photo"].map(fieldOf)}
          >
            <TextField field={fieldOf("takenBy")} label={t("admin.run.takenBy")} autoComplete="off" optional />
            <FileField field={fieldOf("photo")} label={t("admin.run.photo")} accept="image/*" optional />
            {toCollect > 0 && <Checkbox field={fieldOf("isCashMissing")} label={t("admin.run.cashMissing")} />}
            <SubmitButton>{t("admin.run.confirmDelivered")}</SubmitButton>
          </Disclosure>
        </Form>
      )}
      {(mayLeave || stop.status === STATUS.outForDelivery) && (
        <Form>
          <HiddenFields values={{ orderId: id, intent: "failed" }} />
          <Disclosure
            icon={CircleX}
            title={t("admin.moves.bringBack")}
            hint={t("admin.run.failedHint")}
            fields={["reason", "note"].map(fieldOf)}
          >
            <RadioCards
              field={fieldOf("reason")}
              label={t("admin.run.reason")}
              options={FAILURE_REASONS.map((value) => ({ value, label: t(`admin.run.reasons.${value}`) }))}
            />
            <TextField field={fieldOf("note")} label={t("admin.refund.note")} autoComplete="off" optional />
            <SubmitButton className="button danger">{t("admin.run.confirmFailed")}</SubmitButton>
          </Disclosure>
        </Form>
      )}
    </article>
  );
}
