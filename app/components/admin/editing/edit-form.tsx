import type { SubmissionResult } from "@conform-to/react";
import { BadgePercent, Gift } from "lucide-react";
import { Fragment, type ReactNode, useMemo } from "react";
import { Disclosure } from "~/components/forms/disclosure";
import { currentText } from "~/components/forms/field";
import { type EditForm, pictureNames, schemaOf, type Typed } from "~/domain/workflows/editing/form";
import { useTranslation } from "~/i18n/use-translation";
import { CheckedForm } from "../../forms/checked-form";
import { SubmitButton } from "../../forms/submit-button";
import { useCheckedForm } from "../../forms/use-checked-form";
import { type Choices, EditInput, fullLabelOf } from "./edit-input";
import "./editing.css";

const FOLD_ICONS = { sale: BadgePercent, addons: Gift };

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
  const unused =
    described.unseen?.(
      Object.fromEntries(Object.keys(described.inputs).map((name) => [name, currentText(fields[name])])),
    ) ?? [];
  const withoutChoice = Object.entries(described.needsChoices ?? {}).filter(
    ([name, fewest]) =>
      (choices?.[described.inputs[name]?.choices ?? "branches"]?.length ?? 0) < fewest && !values[name]?.length,
  );
  const unseen = [...unused, ...withoutChoice.map(([name]) => name)];
  const folds = Object.entries(described.folds ?? {}) as [keyof typeof FOLD_ICONS, string[]][];
  const inputsOf = (names: string[]): ReactNode => (
    <div className="edit-fields">
      {names.map((name) => {
        const [field, input] = [fields[name], described.inputs[name]];
        return (
          field &&
          input && (
            <EditInput
              key={name}
              field={field}
              input={unseen.includes(name) ? { ...input, control: "unseen" } : input}
              options={input.choices && choices?.[input.choices]}
            />
          )
        );
      })}
    </div>
  );

  return (
    <CheckedForm
      form={form}
      labelOf={(name) => (described.inputs[name]?.control === "unseen" ? undefined : fullLabelOf(t, name))}
      className="card form"
      encType={pictureNames(described).length > 0 ? "multipart/form-data" : undefined}
    >
      {inputsOf(Object.keys(described.inputs).filter((name) => !folds.some(([, names]) => names.includes(name))))}
      {folds.map(([fold, names]) =>
        names.every((name) => unseen.includes(name)) ? (
          <Fragment key={fold}>{inputsOf(names)}</Fragment>
        ) : (
          <Disclosure
            key={fold}
            icon={FOLD_ICONS[fold]}
            title={t(`admin.folds.${fold}.title`)}
            hint={t(`admin.folds.${fold}.hint`)}
            fields={names.flatMap((name) => fields[name] ?? [])}
          >
            {inputsOf(names)}
          </Disclosure>
        ),
      )}
      <div className="spread">
        <SubmitButton>{t("form.save")}</SubmitButton>
        {children}
      </div>
    </CheckedForm>
  );
}
