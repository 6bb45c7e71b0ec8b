import type { TFunction } from "i18next";
import type { ReactNode } from "react";
import { RadioCards } from "~/components/forms/choice-fields";
import type { FieldState } from "~/components/forms/field";
import { useShell } from "~/components/layout/shell-data";
import { Notice } from "~/components/ui/notice";
import { PhoneNumber } from "~/components/ui/text";
import type { DatedSlot } from "~/domain/delivery/schedule";
import { slotValue } from "~/domain/delivery/schedule";
import { formatFullDay, formatHours, formatMoney } from "~/domain/shared/format";
import type { Day } from "~/domain/shared/time";
import { useTranslation } from "~/i18n/use-translation";
import "./slot-picker.css";

export type ShownSlot = Pick<DatedSlot, "slotId" | "day" | "starts" | "ends" | "state" | "surcharge">;

/** Why a slot cannot be had, or else what it costs. */
export function slotNote(t: TFunction, { state, surcharge }: ShownSlot): string | undefined {
  if (state !== "open") return t(`when.${state}`);
  return surcharge > 0 ? t("when.surcharge", { amount: formatMoney(t, surcharge) }) : undefined;
}

/** One day's slots. */
export function SlotRadios({
  field,
  offer: { day, slots, nearDays },
}: {
  field: FieldState;
  offer: { day: Day; nearDays: Day[]; slots: ShownSlot[] };
}): ReactNode {
  const { t } = useTranslation();
  const { hotline } = useShell().shop;
  return (
    <>
      {slots.every(({ state }) => state !== "open") && (
        <Notice tone="waiting">
          {t(nearDays.length > 0 ? "when.noneThatDay" : "when.noneAtAll")}{" "}
          {nearDays.length === 0 && hotline && <PhoneNumber phone={hotline} />}
        </Notice>
      )}
      <RadioCards
        field={field}
        label={formatFullDay(t, day)}
        hint={t("when.riyadhTime")}
        options={slots.map((slot) => ({
          value: slotValue(slot),
          label: formatHours(t, slot),
          note: slotNote(t, slot),
          disabled: slot.state !== "open",
        }))}
      />
    </>
  );
}
