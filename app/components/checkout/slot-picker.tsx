import type { SubmissionResult } from "@conform-to/react";
import { CalendarDays } from "lucide-react";
import type { ReactNode } from "react";
import { slotValue } from "~/domain/checkout/choices";
import { slotSchema } from "~/domain/checkout/schemas";
import type { SlotOffer } from "~/domain/delivery/schedule";
import { formatFullDay, formatHours, formatNearDay } from "~/i18n/format";
import { useTranslation } from "~/i18n/use-translation";
import { CheckedForm } from "../forms/checked-form";
import { RadioCards } from "../forms/choice-fields";
import { plainField } from "../forms/field";
import { TextField } from "../forms/text-fields";
import { useCheckedForm } from "../forms/use-checked-form";
import { useShell } from "../layout/shell-data";
import { Form, Link } from "../ui/navigation";
import { Notice } from "../ui/notice";
import { useQueryLink } from "../ui/use-query-link";
import "./checkout.css";

export interface ShownOffer extends SlotOffer {
  /** What was typed as a later date, and what is wrong with it. */
  refusedDate?: { typed: string; error: string };
}

interface SlotFormProps {
  offer: ShownOffer;
  lastResult: SubmissionResult | undefined;
  /** The form's button. */
  children: ReactNode;
}

export function SlotForm(props: SlotFormProps): ReactNode {
  return (
    <>
      <DayPicker offer={props.offer} />
      <SlotCards key={props.offer.day} {...props} />
    </>
  );
}

/** Near days are links and later ones a date field; both only change which day's slots are shown. */
function DayPicker({ offer }: { offer: ShownOffer }): ReactNode {
  const { t } = useTranslation();
  const { today } = useShell();
  const linkWith = useQueryLink();
  const { day, nearDays, lastDay, refusedDate } = offer;
  const isLater = !nearDays.includes(day);
  const field = plainField("day", refusedDate?.typed ?? (isLater ? day : undefined), refusedDate?.error);

  return (
    <div className="stack tight">
      <nav className="chips" aria-label={t("when.day")}>
        {nearDays.map((near) => (
          <Link
            key={near}
            className="chip"
            to={linkWith({ day: near })}
            aria-current={near === day ? "date" : undefined}
            replace
            preventScrollReset
          >
            {formatNearDay(t, near, today)}
          </Link>
        ))}
      </nav>
      <details key={day} className="later-day" open={isLater || refusedDate !== undefined} suppressHydrationWarning>
        <summary className="text-button">
          <CalendarDays size={18} />
          {t("when.later")}
        </summary>
        <Form method="get" noValidate replace preventScrollReset>
          <TextField
            field={field}
            label={t("when.date")}
            type="date"
            dir={undefined}
            min={today}
            max={lastDay}
            button={
              <button type="submit" className="button secondary">
                {t("when.showTimes")}
              </button>
            }
          />
        </Form>
      </details>
    </div>
  );
}

function SlotCards({ offer: { day, slots, suggested }, lastResult, children }: SlotFormProps): ReactNode {
  const { t } = useTranslation();
  const [form, fields] = useCheckedForm({
    id: "when",
    schema: slotSchema,
    lastResult,
    defaultValue: { slot: suggested && slotValue(suggested) },
  });
  return (
    <CheckedForm form={form}>
      {!suggested && <Notice tone="waiting">{t("when.noneThatDay")}</Notice>}
      <RadioCards
        field={fields.slot}
        label={formatFullDay(t, day)}
        hint={t("when.riyadhTime")}
        options={slots.map((slot) => ({
          value: slotValue(slot),
          label: formatHours(t, slot),
          note: slot.state === "open" ? undefined : t(`when.${slot.state}`),
          disabled: slot.state !== "open",
        }))}
      />
      {children}
    </CheckedForm>
  );
}
