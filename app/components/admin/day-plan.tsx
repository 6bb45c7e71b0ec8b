import type { SubmissionResult } from "@conform-to/react";
import { CalendarOff, Pause, Play } from "lucide-react";
import type { ReactNode } from "react";
import { DefaultButton } from "~/components/forms/default-button";
import type { FieldState } from "~/components/forms/field";
import { TapShield } from "~/components/forms/tap-shield";
import { useSaveKey } from "~/components/layout/shell-data";
import type { DatedSlot, PlacePlan } from "~/domain/delivery/schedule";
import { capacityField, dayPlanSchema } from "~/domain/delivery/schemas";
import type { FormValues } from "~/domain/shared/fields";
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
  values: FormValues;
}

export function DayPlanPage({ plan, lastResult }: { plan: DayPlan; lastResult?: SubmissionResult }): ReactNode {
  const { t } = useTranslation();
  const { today } = useShell();
  const { chosenDay, isPaused } = plan;
  const places = plan.places.filter(({ slots }) => slots.length > 0);
  const tabs = [0, 1, 2, 3, 4].map((ahead) => addDays(today, ahead));
  const pauseButton = (
    <SubmitButton form="day-plan" className="button secondary" name="intent" value={isPaused ? "resume" : "pause"}>
      {isPaused ? <Play size={18} /> : <Pause size={18} />}
      {t(isPaused ? "admin.day.resume" : "admin.day.pause")}
    </SubmitButton>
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
      <TapShield
        buttons={[
          isPaused,
          ...plan.places.flatMap(({ slots }) =>
            slots.filter(({ state }) => state === "closed").map(({ slotId }) => slotId),
          ),
        ].join()}
      />
      <PlanForm key={chosenDay.day + useSaveKey()} plan={{ ...plan, places }} lastResult={lastResult} />
    </AdminPage>
  );
}

/** One form for the whole day, so that any of its buttons saves every figure. */
function PlanForm({
  plan: { chosenDay, places, values, isPaused },
  lastResult,
}: {
  plan: DayPlan;
  lastResult?: SubmissionResult;
}): ReactNode {
  const { t } = useTranslation();
  const isPausedDay = useShell().today === chosenDay.day && isPaused;
  const schema = dayPlanSchema(places.flatMap(({ slots }) => slots.map(({ slotId }) => slotId)));
  const [form, fields] = useCheckedForm({
    id: "day-plan",
    schema,
    lastResult,
    defaultValue: values as Record<string, string>,
  });
  const labels = new Map<string, string>(
    places.flatMap(({ name, slots }) =>
      slots.map((slot) => [capacityField(slot.slotId), `${name} · ${formatHours(t, slot)}`]),
    ),
  );
  return (
    <CheckedForm form={form} className="stack" labelOf={(name) => labels.get(name)} preventScrollReset>
      <HiddenFields values={{ date: chosenDay.day }} />
      <DefaultButton />
      <div className="tiles">
        {places.map(({ key, name, isPickup, slots }) => (
          <section key={key} className="card stack">
            <h2>{t(isPickup ? "admin.places.branch" : "admin.places.city", { name })}</h2>
            {slots.map((slot) => {
              const field = fields[capacityField(slot.slotId)];
              return field && <SlotRow key={slot.slotId} slot={slot} field={field} isPaused={isPausedDay} />;
            })}
          </section>
        ))}
      </div>
      {places.length > 0 && (
        <div className="save-bar">
          <SubmitButton>{t("form.save")}</SubmitButton>
        </div>
      )}
    </CheckedForm>
  );
}

function SlotRow({ slot, field, isPaused }: { slot: DatedSlot; field: FieldState; isPaused: boolean }): ReactNode {
  const { t } = useTranslation();
  const toggle = slot.state === "closed" ? "open" : "close";
  const state = isPaused && slot.state === "tooLate" ? "paused" : slot.state;
  return (
    <div id={`slot-${slot.slotId}`} className="form slot-row">
      <div className="spread">
        <h3>{formatHours(t, slot)}</h3>
        <span className={`tag slot-${slot.state}`}>{t(`admin.day.states.${state}`)}</span>
      </div>
      <TextField
        field={field}
        label={t("admin.fields.capacity")}
        hint={`${t(`admin.day.sources.${slot.capacitySource}`)} ${t("admin.day.booked", { booked: slot.booked })}`}
        inputMode="numeric"
        aria-required={false}
        button={
          <SubmitButton className="button secondary" name={toggle} value={slot.slotId}>
            {t(`admin.day.${toggle}`)}
          </SubmitButton>
        }
      />
    </div>
  );
}
