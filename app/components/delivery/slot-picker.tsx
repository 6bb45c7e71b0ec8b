import { type SubmissionResult, useForm } from "@conform-to/react";
import type { ReactNode } from "react";
import { useLocation } from "react-router";
import { LaterDay } from "~/components/delivery/later-day";
import type { SlotOffer } from "~/domain/delivery/schedule";
import { slotValue } from "~/domain/delivery/schedule";
import { formatNearDay } from "~/domain/shared/format";
import { useTranslation } from "~/i18n/use-translation";
import { CheckedForm } from "../forms/checked-form";
import { DefaultButton } from "../forms/default-button";
import { plainField } from "../forms/field";
import { useShell } from "../layout/shell-data";
import { Link } from "../ui/navigation";
import { useQueryLink } from "../ui/use-query-link";
import { SlotRadios } from "./slot-radios";
import "./slot-picker.css";

export interface ShownOffer extends SlotOffer {
  /** What was typed as a later date, and what is wrong with it. */
  refusedDate?: { typed: string; error: string };
  /** For a form that changes an order: stands for the time that it has. */
  shown?: string;
}

interface SlotFormProps {
  offer: ShownOffer;
  lastResult: SubmissionResult | undefined;
  /** The form's button. */
  children: ReactNode;
}

const FORM_ID = "when";

export function SlotForm(props: SlotFormProps): ReactNode {
  return (
    <>
      <DayPicker offer={props.offer} />
      <SlotCards key={props.offer.day} {...props} />
    </>
  );
}

/** Near days are links. A later one is posted with the slots, so that no button can pass over it. */
function DayPicker({ offer }: { offer: ShownOffer }): ReactNode {
  const { t } = useTranslation();
  const { today } = useShell();
  const linkWith = useQueryLink();
  // Each choice of a day starts the field afresh, or a date that was given up would still be posted.
  const { key } = useLocation();
  const { day, nearDays, lastDay, refusedDate } = offer;
  const isLater = !nearDays.includes(day);
  const field = plainField("day", refusedDate?.typed ?? (isLater ? day : undefined), refusedDate?.error);

  return (
    <div id="days" className="stack tight">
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
      <DefaultButton form={FORM_ID} />
      <LaterDay
        key={key}
        isOpen={isLater || refusedDate !== undefined}
        field={field}
        form={FORM_ID}
        min={today}
        max={lastDay}
        button={
          <button type="submit" form={FORM_ID} className="button secondary" name="intent" value="showTimes">
            {t("when.showTimes")}
          </button>
        }
      />
    </div>
  );
}

function SlotCards({ offer, lastResult, children }: SlotFormProps): ReactNode {
  const { suggested, shown } = offer;
  const [form, fields] = useForm<{ slot: string; shown: string }>({
    id: FORM_ID,
    lastResult,
    defaultValue: { slot: suggested && slotValue(suggested), shown },
  });
  return (
    <CheckedForm form={form}>
      <SlotRadios field={fields.slot} offer={offer} />
      {children}
    </CheckedForm>
  );
}
