import type { ReactNode } from "react";
import { LaterDay } from "~/components/delivery/later-day";
import type { ShownSlot } from "~/components/delivery/slot-radios";
import { SlotRadios, slotNote } from "~/components/delivery/slot-radios";
import type { FieldState } from "~/components/forms/field";
import { FieldError, initialText } from "~/components/forms/field";
import { useShell } from "~/components/layout/shell-data";
import { HiddenFields } from "~/components/ui/navigation";
import { Notice } from "~/components/ui/notice";
import type { SlotOffer } from "~/domain/delivery/schedule";
import { slotValue } from "~/domain/delivery/schedule";
import { formatFullDay, formatHours, formatNearDay } from "~/domain/shared/format";
import { useTranslation } from "~/i18n/use-translation";
import type { FieldOf } from "./choice-button";
import { ChoiceButton, ChoiceCard } from "./choice-button";

export type PageOffer = Omit<SlotOffer, "slots"> & { slots: ShownSlot[] };

interface Props {
  offer: PageOffer;
  isPickup: boolean;
  /** Why the slot that was chosen no longer stands. */
  lostSlot?: string;
  fieldOf: FieldOf;
}

export function WhenSection({ offer, isPickup, lostSlot, fieldOf }: Props): ReactNode {
  const { t } = useTranslation();
  const { today } = useShell();
  const { day, nearDays, lastDay, slots } = offer;
  const date = fieldOf("date");
  const isLater = !nearDays.includes(day);
  return (
    <section id="when" className="stack tight">
      <h2>{t(isPickup ? "when.pickupQuestion" : "when.deliveryQuestion")}</h2>
      {lostSlot && <Notice tone="problem">{lostSlot}</Notice>}
      <fieldset className="row" aria-label={t("when.day")}>
        {nearDays.map((near) => (
          <ChoiceButton key={near} choice={`day:${near}`} isChosen={near === day}>
            {formatNearDay(t, near, today)}
          </ChoiceButton>
        ))}
      </fieldset>
      <LaterDay
        key={day}
        isOpen={isLater || date.errors !== undefined}
        field={{ ...date, initialValue: date.errors ? date.initialValue : isLater ? day : undefined }}
        min={today}
        max={lastDay}
        button={
          <ChoiceButton className="button secondary" choice="date">
            {t("when.showTimes")}
          </ChoiceButton>
        }
      />
      {slots.some(({ surcharge, state }) => surcharge > 0 && state === "open") ? (
        <PricedSlots offer={offer} field={fieldOf("slot")} />
      ) : (
        <SlotRadios key={slots.map(slotValue).join()} field={fieldOf("slot")} offer={offer} />
      )}
    </section>
  );
}

/** Where the choice changes the total, each slot is a button, so that the page shows the new one. */
function PricedSlots({ offer: { day, slots }, field }: { offer: PageOffer; field: FieldState }): ReactNode {
  const { t } = useTranslation();
  const chosen = initialText(field);
  return (
    <fieldset id={field.id} className="field">
      <legend className="field-label">{formatFullDay(t, day)}</legend>
      <HiddenFields values={{ slot: chosen }} />
      <div className="radio-cards">
        {slots.map((slot) => (
          <ChoiceCard
            key={slot.slotId}
            choice={`slot:${slotValue(slot)}`}
            isChosen={slotValue(slot) === chosen}
            disabled={slot.state !== "open"}
            label={formatHours(t, slot)}
            description={slotNote(t, slot)}
          />
        ))}
      </div>
      <FieldError field={field} />
    </fieldset>
  );
}
