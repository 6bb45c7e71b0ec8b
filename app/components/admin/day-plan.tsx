import type { SubmissionResult } from "@conform-to/react";
import { CalendarOff, Pause, Play } from "lucide-react";
import type { ReactNode } from "react";
import type { DatedSlot, PlacePlan } from "~/domain/delivery/schedule";
import { slotValue } from "~/domain/delivery/schedule";
import { slotChangeSchema } from "~/domain/delivery/schemas";
import { formatFullDay, formatHours, formatNearDay } from "~/domain/shared/format";
import { addDays } from "~/domain/shared/time";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import { CheckedForm } from "../forms/checked-form";
import { SubmitButton } from "../forms/submit-button";
import { TextField } from "../forms/text-fields";
import { useCheckedForm } from "../forms/use-checked-form";
import { useShell } from "../layout/shell-data";
import { EmptyState } from "../ui/empty-state";
import { Form, HiddenFields } from "../ui/navigation";
import { Notice } from "../ui/notice";
import { AdminPage, Tabs } from "./admin-page";
import { type ChosenDay, DayField } from "./day-picker";

export interface DayPlan {
  chosenDay: ChosenDay;
  isPaused: boolean;
  places: Localized<PlacePlan>[];
}

export function DayPlanPage({ plan, lastResult }: { plan: DayPlan; lastResult?: SubmissionResult }): ReactNode {
  const { t } = useTranslation();
  const { today } = useShell();
  const { chosenDay, isPaused } = plan;
  const places = plan.places.filter(({ slots }) => slots.length > 0);
  const tabs = [0, 1, 2, 3, 4].map((ahead) => addDays(today, ahead));
  const pauseButton = (
    <Form>
      <SubmitButton className="button secondary" name="intent" value={isPaused ? "resume" : "pause"}>
        {isPaused ? <Play size={18} /> : <Pause size={18} />}
        {t(isPaused ? "admin.day.resume" : "admin.day.pause")}
      </SubmitButton>
    </Form>
  );
  return (
    <AdminPage title={formatFullDay(t, chosenDay.day)} action={chosenDay.day === today && pauseButton}>
      {isPaused && chosenDay.day === today && <Notice tone="waiting">{t("admin.day.paused")}</Notice>}
      <Tabs
        label={t("when.day")}
        tabs={tabs.map((day) => ({
          to: `/admin/day?day=${day}`,
          label: formatNearDay(t, day, today),
          isCurrent: day === chosenDay.day,
        }))}
      />
      <Form method="get" className="day-form" noValidate>
        <DayField chosen={chosenDay} label={t("when.date")} hasButton />
      </Form>
      {places.length === 0 && (
        <EmptyState icon={CalendarOff} title={t("admin.day.none")} text={t("admin.day.noneText")} />
      )}
      <div className="tiles">
        {places.map(({ key, name, isPickup, slots }) => (
          <section key={key} className="card stack">
            <h2>{t(isPickup ? "admin.places.branch" : "admin.places.city", { name })}</h2>
            {slots.map((slot) => (
              <SlotRow
                key={`${slotValue(slot)}/${slot.capacity}`}
                slot={slot}
                lastResult={lastResult?.initialValue?.slot === slotValue(slot) ? lastResult : undefined}
              />
            ))}
          </section>
        ))}
      </div>
    </AdminPage>
  );
}

function SlotRow({ slot, lastResult }: { slot: DatedSlot; lastResult?: SubmissionResult }): ReactNode {
  const { t } = useTranslation();
  const [form, fields] = useCheckedForm({
    id: `slot-${slot.slotId}`,
    schema: slotChangeSchema,
    lastResult,
    defaultValue: { capacity: String(slot.capacity) },
  });
  const isClosed = slot.state === "closed";
  return (
    <CheckedForm form={form} className="form slot-row" preventScrollReset>
      <HiddenFields values={{ slot: slotValue(slot) }} />
      <div className="spread">
        <h3>{formatHours(t, slot)}</h3>
        <span className={`tag slot-${slot.state}`}>{t(`admin.day.states.${slot.state}`)}</span>
      </div>
      <TextField
        field={fields.capacity}
        label={t("admin.fields.capacity")}
        hint={t("admin.day.booked", { booked: slot.booked })}
        inputMode="numeric"
        aria-required={false}
        button={
          <>
            <SubmitButton className="button secondary" name="intent" value="capacity">
              {t("form.save")}
            </SubmitButton>
            <SubmitButton className="button secondary" name="intent" value={isClosed ? "open" : "close"}>
              {t(isClosed ? "admin.day.open" : "admin.day.close")}
            </SubmitButton>
          </>
        }
      />
    </CheckedForm>
  );
}
