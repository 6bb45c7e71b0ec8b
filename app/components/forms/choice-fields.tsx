import type { ReactNode } from "react";
import { controlProps, Field, FieldError, FieldHint, FieldLabel, type FieldProps, initialText } from "./field";
import { type Option, Select } from "./select";

export function SelectField({
  options,
  placeholder,
  ...props
}: FieldProps & { options: Option[]; placeholder?: string }): ReactNode {
  return (
    <Field {...props}>
      <Select
        options={placeholder ? [{ value: "", label: placeholder }, ...options] : options}
        defaultValue={initialText(props.field)}
        {...controlProps(props)}
      />
    </Field>
  );
}

export function Checkbox(props: FieldProps): ReactNode {
  return (
    <div className="field">
      <label className="checkbox">
        <input type="checkbox" defaultChecked={props.field.initialValue === "on"} {...controlProps(props)} />
        {props.label}
      </label>
      <FieldHint {...props} />
      <FieldError {...props} />
    </div>
  );
}

export interface CardOption extends Omit<Option, "label"> {
  label: ReactNode;
  description?: ReactNode;
  /** Shown at the card's far end, such as a fee or "Full". */
  note?: ReactNode;
  disabled?: boolean;
  /** More fields, shown while this card is chosen. */
  panel?: ReactNode;
}

interface RadioCardsProps extends FieldProps {
  options: CardOption[];
  layout?: "rows" | "pair" | "pictures";
  /** For a question that is its page's or its section's heading. */
  heading?: "h1" | "h2";
}

export function RadioCards({ options, layout = "rows", heading: Heading, ...props }: RadioCardsProps): ReactNode {
  const { id, name, ...aria } = controlProps(props);
  return (
    // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: only a radiogroup may be marked invalid
    <fieldset id={id} className="field" role="radiogroup" {...aria}>
      <legend className="field-label">{Heading ? <Heading>{props.label}</Heading> : <FieldLabel {...props} />}</legend>
      <FieldHint {...props} />
      <div className={`radio-cards ${layout}`}>
        {options.map(({ value, label, description, note, disabled, panel }) => (
          <div key={value} className="radio-card">
            <input
              id={`${id}-${value}`}
              type="radio"
              name={name}
              value={value}
              disabled={disabled}
              defaultChecked={!disabled && (initialText(props.field) ?? "") === String(value)}
            />
            <label htmlFor={`${id}-${value}`}>
              <span>
                {label}
                {description && <span className="muted">{description}</span>}
              </span>
              {note && <span className="radio-note">{note}</span>}
            </label>
            {panel && <div className="radio-panel form">{panel}</div>}
          </div>
        ))}
      </div>
      <FieldError {...props} />
    </fieldset>
  );
}
