import type { FormMetadata } from "@conform-to/react";
import { type ReactNode, useState } from "react";
import { HiddenFields } from "~/components/ui/navigation";
import { Form, type FormProps } from "../ui/navigation";
import { ErrorSummary } from "./error-summary";
import type { FieldState } from "./field";
import { currentText } from "./field";

interface CheckedFormProps extends FormProps {
  form: Pick<FormMetadata, "id" | "status" | "allErrors" | "onSubmit"> & { getFieldset(): object };
  /** Names a field in the summary, for a form whose messages do not. */
  labelOf?(name: string): string | undefined;
}

/** Conform also submits a form to check a single field. */
export const isFieldCheck = ({ submitter }: SubmitEvent): boolean => submitter?.getAttribute("name") === "__intent__";

/** A form with its error summary. The browser's own checks are off: they speak the browser's language. */
export function CheckedForm({ form, labelOf, children, className = "form", ...props }: CheckedFormProps): ReactNode {
  const { shown, confirmed } = form.getFieldset() as Record<string, FieldState>;
  const [attempts, setAttempts] = useState(0);
  const [wasRefused, setRefused] = useState(false);
  // Conform forgets the refusal as soon as one field is edited, but the summary should stay until all are mended.
  if (form.status === "error" && !wasRefused) setRefused(true);

  return (
    <Form
      id={form.id}
      className={className}
      noValidate
      onSubmit={(event) => {
        if (!isFieldCheck(event.nativeEvent as SubmitEvent)) setAttempts(attempts + 1);
        form.onSubmit(event);
      }}
      {...props}
    >
      {wasRefused && (
        <ErrorSummary
          key={attempts}
          isNew={form.status === "error"}
          formId={form.id}
          errors={form.allErrors}
          labelOf={labelOf}
        />
      )}
      {children}
      <HiddenFields values={{ formId: form.id, shown: currentText(shown), confirmed: currentText(confirmed) }} />
    </Form>
  );
}
