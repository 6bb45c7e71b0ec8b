import { Eye, EyeOff } from "lucide-react";
import { type ComponentProps, type ReactNode, useState } from "react";
import { COUNTRY_CODE } from "~/domain/shared/phone";
import { useTranslation } from "~/i18n/use-translation";
import { useHydrated } from "../ui/use-hydrated";
import { controlProps, Field, type FieldProps, initialText } from "./field";

interface TextFieldProps extends FieldProps, ComponentProps<"input"> {
  /** A button that belongs to the field, shown beside it. */
  button?: ReactNode;
}

export function TextField({ field, label, hint, optional, button, ...input }: TextFieldProps): ReactNode {
  return (
    <Field field={field} label={label} hint={hint} optional={optional}>
      <div className="field-row">
        <input
          className="input"
          type="text"
          dir="auto"
          placeholder=" "
          aria-required={!optional}
          defaultValue={initialText(field)}
          {...controlProps({ field, hint })}
          {...input}
        />
        {button}
      </div>
    </Field>
  );
}

export function EmailField(props: TextFieldProps): ReactNode {
  return <TextField type="email" dir="ltr" autoComplete="email" autoCapitalize="none" spellCheck={false} {...props} />;
}

export function TextArea({
  rows = 3,
  dir = "auto",
  ...props
}: FieldProps & { rows?: number; dir?: string }): ReactNode {
  // On hydrating, React writes a textarea's default over whatever was typed while the scripts loaded.
  const shown = useHydrated() || import.meta.env.SSR ? null : document.getElementById(props.field.id);
  return (
    <Field {...props}>
      <textarea
        className="input"
        dir={dir}
        placeholder=" "
        rows={rows}
        aria-required={!props.optional}
        defaultValue={(shown as HTMLTextAreaElement | null)?.value ?? initialText(props.field)}
        suppressHydrationWarning
        {...controlProps(props)}
      />
    </Field>
  );
}

export function PhoneField({
  autoComplete = "tel-national",
  ...props
}: FieldProps & { autoComplete?: string }): ReactNode {
  return (
    <Field {...props}>
      <div className="phone-input" dir="ltr">
        <span>{COUNTRY_CODE}</span>
        <input
          className="input"
          type="tel"
          placeholder="5X XXX XXXX"
          autoComplete={autoComplete}
          aria-required={!props.optional}
          defaultValue={initialText(props.field)}
          {...controlProps(props)}
        />
      </div>
    </Field>
  );
}

export function PasswordField({
  autoComplete,
  ...props
}: FieldProps & { autoComplete: "current-password" | "new-password" }): ReactNode {
  const { t } = useTranslation();
  const [isShown, setShown] = useState(false);
  return (
    <Field {...props}>
      <div className="password-input">
        <input
          className="input"
          type={isShown ? "text" : "password"}
          autoComplete={autoComplete}
          autoCapitalize="none"
          spellCheck={false}
          aria-required={!props.optional}
          {...controlProps(props)}
        />
        {useHydrated() && (
          <button
            type="button"
            className="icon-button"
            aria-label={t(isShown ? "form.hidePassword" : "form.showPassword")}
            aria-controls={props.field.id}
            onClick={() => setShown(!isShown)}
          >
            {isShown ? <EyeOff size={20} /> : <Eye size={20} />}
          </button>
        )}
      </div>
    </Field>
  );
}
