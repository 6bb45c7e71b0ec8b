import type { ComponentProps, ReactNode } from "react";
import { controlProps, Field, type FieldProps } from "./field";
import "./file-field.css";

interface FileFieldProps extends FieldProps, ComponentProps<"input"> {
  /** Shows a button with these words in place of the browser's own, for a page that reports the choice itself. */
  buttonText?: string;
}

export function FileField({ field, label, hint, optional, buttonText, ...input }: FileFieldProps): ReactNode {
  return (
    <Field field={field} label={label} hint={hint} optional={optional}>
      <div className={buttonText ? "file-button" : undefined}>
        <input className="file-input" type="file" {...controlProps({ field, hint })} {...input} />
        {buttonText && (
          <span className="button secondary" aria-hidden>
            {buttonText}
          </span>
        )}
      </div>
    </Field>
  );
}
