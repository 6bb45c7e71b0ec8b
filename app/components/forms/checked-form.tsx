import type { FormMetadata } from "@conform-to/react";
import { type ReactNode, useState } from "react";
import { Form, type FormProps } from "../ui/navigation";
import { ErrorSummary } from "./error-summary";

interface CheckedFormProps extends FormProps {
  form: Pick<FormMetadata, "id" | "status" | "allErrors" | "onSubmit">;
}

/** A form with its error summary. The browser's own checks are off: they speak the browser's language. */
export function CheckedForm({ form, children, className = "form", ...props }: CheckedFormProps): ReactNode {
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
        const { submitter } = event.nativeEvent as SubmitEvent;
        // Conform also submits the form to check a single field, and that is no attempt.
        if (submitter?.getAttribute("name") !== "__intent__") setAttempts(attempts + 1);
        form.onSubmit(event);
      }}
      {...props}
    >
      {wasRefused && (
        <ErrorSummary key={attempts} isNew={form.status === "error"} formId={form.id} errors={form.allErrors} />
      )}
      {children}
    </Form>
  );
}
