import { CalendarDays } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { TextField } from "~/components/forms/text-fields";
import { useTranslation } from "~/i18n/use-translation";
import "./slot-picker.css";

type Props = { isOpen: boolean } & Omit<ComponentProps<typeof TextField>, "label">;

/** A date field for any day beyond the next few, folded away until it is wanted. */
export function LaterDay({ isOpen, ...date }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <details className="later-day" open={isOpen} suppressHydrationWarning>
      <summary className="text-button">
        <CalendarDays size={18} />
        {t("when.later")}
      </summary>
      <TextField label={t("when.date")} type="date" aria-required={false} dir={undefined} {...date} />
    </details>
  );
}
