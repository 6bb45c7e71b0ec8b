import type { SubmissionResult } from "@conform-to/react";
import { type ReactNode, useMemo } from "react";
import { type EditForm, pictureNames, schemaOf, type Typed } from "~/domain/workflows/editing/form";
import { useTranslation } from "~/i18n/use-translation";
import { CheckedForm } from "../../forms/checked-form";
import { SubmitButton } from "../../forms/submit-button";
import { useCheckedForm } from "../../forms/use-checked-form";
import { type Choices, EditInput, fullLabelOf } from "./edit-input";
import "./editing.css";

export interface FormContents {
  values: Record<string, Typed>;
  choices?: Choices;
}

interface EditFormViewProps extends FormContents {
  form: EditForm;
  lastResult: SubmissionResult | undefined;
  /** Sits beside the Save button. */
  children?: ReactNode;
}

export function EditFormView({ form: described, values, choices, lastResult, children }: EditFormViewProps): ReactNode {
  const { t } = useTranslation();
  const schema = useMemo(() => schemaOf(described), [described]);
  const [form, fields] = useCheckedForm({ id: "edit", schema, lastResult, defaultValue: values });
  return (
    <CheckedForm
      form={form}
      labelOf={(name) => (described.inputs[name]?.control === "unseen" ? undefined : fullLabelOf(t, name))}
      className="card form"
      encType={pictureNames(described).length > 0 ? "multipart/form-data" : undefined}
    >
      <div className="edit-fields">
        {Object.entries(described.inputs).map(([name, input]) => {
          const field = fields[name];
          return (
            field && (
              <EditInput key={name} field={field} input={input} options={input.choices && choices?.[input.choices]} />
            )
          );
        })}
      </div>
      <div className="spread">
        <SubmitButton>{t("form.save")}</SubmitButton>
        {children}
      </div>
    </CheckedForm>
  );
}
