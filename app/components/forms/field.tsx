import type { FieldMetadata } from "@conform-to/react";
import type { ReactNode } from "react";
import { useTranslation } from "~/i18n/use-translation";
import { useAfterPress } from "./use-after-press";

/** What the fields read of Conform's metadata. Every form is flat, and its values are text. */
export type FieldState = Pick<FieldMetadata, "id" | "name" | "errorId" | "descriptionId" | "errors"> & {
  initialValue?: unknown;
  value?: unknown;
};

export interface FieldProps {
  field: FieldState;
  label: string;
  hint?: ReactNode;
  optional?: boolean;
}

interface ControlProps {
  id: string;
  name: string;
  "aria-invalid"?: true;
  "aria-describedby"?: string;
}

/** A field of a GET form, whose value is in the URL. It needs neither Conform nor zod. */
export function plainField(name: string, value: string | null | undefined, error?: string): FieldState {
  const errors = error === undefined ? undefined : [error];
  return { id: name, name, errorId: `${name}-error`, descriptionId: `${name}-hint`, errors, initialValue: value };
}

export function initialText({ initialValue }: FieldState): string | undefined {
  return typeof initialValue === "string" ? initialValue : undefined;
}

/** For a hidden field, which must follow whatever a refusal sends back. */
export function currentText(field: FieldState | undefined): string | undefined {
  return typeof field?.value === "string" ? field.value : undefined;
}

/** Ties a control to its hint and its error. */
export function controlProps({ field, hint }: Pick<FieldProps, "field" | "hint">): ControlProps {
  const describedBy = [hint && field.descriptionId, field.errors && field.errorId].filter(Boolean).join(" ");
  return {
    id: field.id,
    name: field.name,
    "aria-invalid": field.errors ? true : undefined,
    "aria-describedby": describedBy || undefined,
  };
}

export function FieldLabel({ label, optional }: Pick<FieldProps, "label" | "optional">): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      {label}
      {optional && <span className="muted"> {t("form.optional")}</span>}
    </>
  );
}

export function FieldHint({ field, hint }: Pick<FieldProps, "field" | "hint">): ReactNode {
  if (!hint) return null;
  return (
    <p id={field.descriptionId} className="muted">
      {hint}
    </p>
  );
}

/** Always holds its line, so that most errors come and go without moving the form. */
export function FieldError({ field }: Pick<FieldProps, "field">): ReactNode {
  const error = useAfterPress(field.errors?.[0]);
  return (
    <p id={field.errorId} className="field-error" aria-live="polite">
      {error}
    </p>
  );
}

/** The label, hint and error around one control. */
export function Field({ children, ...props }: FieldProps & { children: ReactNode }): ReactNode {
  return (
    <div className="field">
      <label className="field-label" htmlFor={props.field.id}>
        <FieldLabel {...props} />
      </label>
      <FieldHint {...props} />
      {children}
      <FieldError {...props} />
    </div>
  );
}
