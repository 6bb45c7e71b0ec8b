import { type ComponentProps, type ReactNode, useState } from "react";
import { useTranslation } from "~/i18n/use-translation";
import { useHydrated } from "../ui/use-hydrated";
import { controlProps, Field, type FieldProps } from "./field";

/** The browser's own button speaks the browser's language. With scripts, ours covers it and names the chosen file. */
export function FileField({
  field,
  label,
  hint,
  optional,
  onChange,
  ...input
}: FieldProps & ComponentProps<"input">): ReactNode {
  const { t } = useTranslation();
  const isHydrated = useHydrated();
  const [chosen, setChosen] = useState<string>();
  return (
    <Field field={field} label={label} hint={hint} optional={optional}>
      <div className={isHydrated ? "file-button" : undefined}>
        <input
          className="file-input"
          type="file"
          onChange={(event) => {
            const { currentTarget } = event;
            // First, because it may send the file at once and empty the field.
            onChange?.(event);
            setChosen(currentTarget.files?.[0]?.name);
          }}
          {...controlProps({ field, hint })}
          {...input}
        />
        {isHydrated && (
          <span className="button secondary" aria-hidden>
            {t("form.chooseFile")}
          </span>
        )}
        {chosen && (
          <bdi className="muted" aria-hidden>
            {chosen}
          </bdi>
        )}
      </div>
    </Field>
  );
}
