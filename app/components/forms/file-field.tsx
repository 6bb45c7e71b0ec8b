import type { ComponentProps, ReactNode } from "react";
import { controlProps, Field, type FieldProps } from "./field";
import "./file-field.css";

export function FileField({ field, label, hint, optional, ...input }: FieldProps & ComponentProps<"input">): ReactNode {
  return (
    <Field field={field} label={label} hint={hint} optional={optional}>
      <input className="file-input" type="file" {...controlProps({ field, hint })} {...input} />
    </Field>
  );
}
