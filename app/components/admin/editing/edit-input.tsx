import type { ParseKeys, TFunction } from "i18next";
import type { ComponentProps, ReactNode } from "react";
import { currentText } from "~/components/forms/field";
import { LIMITS } from "~/domain/shared/limits";
import {
  type ChoiceSource,
  type Control,
  fileFieldOf,
  type Input,
  removalFieldOf,
} from "~/domain/workflows/editing/form";
import type { ListName } from "~/domain/workflows/editing/lists";
import { useTranslation } from "~/i18n/use-translation";
import { Checkbox, SelectField } from "../../forms/choice-fields";
import {
  controlProps,
  FieldError,
  FieldHint,
  FieldLabel,
  type FieldProps,
  type FieldState,
  initialText,
} from "../../forms/field";
import { FileField } from "../../forms/file-field";
import type { Option } from "../../forms/select";
import { PasswordField, PhoneField, TextArea, TextField } from "../../forms/text-fields";
import { HiddenFields, Link } from "../../ui/navigation";
import { Picture } from "../../ui/picture";

export type Choices = Partial<Record<ChoiceSource, Option[]>>;

const LANGUAGE_SUFFIX = /(En|Ar)$/;

/** Where a new shop makes what a select has none of yet. */
const LIST_OF_CHOICES: Partial<Record<ChoiceSource, ListName>> = {
  categories: "categories",
  addonGroups: "addon-groups",
  cities: "cities",
  places: "cities",
};

/** What leaving an optional select empty means. */
const EMPTY_CHOICES: Record<string, ParseKeys> = {
  onlyAt: "admin.everywhere",
  branchId: "admin.usualBranch",
  zoneId: "admin.wholeCity",
  occasionId: "admin.noOccasion",
  firstSection: "admin.usualOrder",
  secondSection: "admin.usualOrder",
  thirdSection: "admin.usualOrder",
};

const PLAIN_CONTROLS: Partial<Record<Control, ComponentProps<"input">>> = {
  code: { dir: "ltr", autoCapitalize: "none", spellCheck: false },
  email: { type: "email", dir: "ltr", autoComplete: "off" },
  number: { inputMode: "numeric" },
  money: { inputMode: "decimal" },
  date: { type: "date", dir: undefined },
  time: { type: "time", dir: undefined },
  colour: { type: "color" },
};

export function labelOf(t: TFunction, name: string): string {
  const [, number, isPlace] = /^picture(\d*)(Place)?$/.exec(name) ?? [];
  if (number || isPlace) return t(isPlace ? "admin.picturePlace" : "admin.pictureNumber", { number: number || 1 });
  return t(`admin.fields.${name.replace(LANGUAGE_SUFFIX, "")}` as ParseKeys);
}

/** The label, with the language of a field that comes in both. */
export function fullLabelOf(t: TFunction, name: string): string {
  const label = labelOf(t, name);
  return LANGUAGE_SUFFIX.test(name) ? t(name.endsWith("Ar") ? "admin.inArabic" : "admin.inEnglish", { label }) : label;
}

export function EditInput({
  field,
  input,
  options = [],
}: {
  field: FieldState;
  input: Input;
  options?: Option[];
}): ReactNode {
  const { t, has } = useTranslation();
  const language = LANGUAGE_SUFFIX.exec(field.name)?.[1];
  const label = fullLabelOf(t, field.name);
  const hintKey = `admin.hints.${field.name}`;
  const props: FieldProps & { dir?: string } = {
    field,
    ...(language && { dir: language === "Ar" ? "rtl" : "ltr" }),
    label,
    hint: has(hintKey) ? t(hintKey as ParseKeys, LIMITS) : undefined,
    optional: input.isOptional,
  };
  const missing = input.control === "select" && !input.isOptional && options.length === 0 && input.choices;
  const list = missing && LIST_OF_CHOICES[missing];
  if (list) {
    props.hint = (
      <Link className="link" to={`/admin/${list}/new`}>
        {t("admin.addFirst", { add: t(`admin.lists.${list}.add`) })}
      </Link>
    );
  }
  if (input.control === "unseen") return <HiddenFields values={{ [field.name]: currentText(field) }} />;
  return (
    <div data-control={input.control} data-language={language}>
      <ControlFor control={input.control} props={props} options={options} />
    </div>
  );
}

function ControlFor({
  control,
  props,
  options,
}: {
  control: Control;
  props: FieldProps;
  options: Option[];
}): ReactNode {
  const { t } = useTranslation();
  switch (control) {
    case "area":
    case "page":
      return <TextArea {...props} rows={control === "page" ? 24 : 3} />;
    case "phone":
      return <PhoneField {...props} autoComplete="off" />;
    case "password":
      return <PasswordField {...props} optional={false} autoComplete="new-password" />;
    case "checkbox":
      return <Checkbox {...props} />;
    case "select": {
      const isOnlyChoice = options.length === 1 && !props.optional;
      const placeholder = isOnlyChoice ? undefined : t(EMPTY_CHOICES[props.field.name] ?? "admin.choose");
      return <SelectField {...props} options={options} placeholder={placeholder} />;
    }
    case "checkboxes":
      return options.length > 0 && <CheckboxGroup {...props} options={options} />;
    case "picture":
      return <PictureInput {...props} />;
    default:
      return <TextField {...props} {...PLAIN_CONTROLS[control]} />;
  }
}

function CheckboxGroup({ options, ...props }: FieldProps & { options: Option[] }): ReactNode {
  const { id, name, "aria-describedby": describedBy } = controlProps(props);
  const ticked = [props.field.initialValue].flat();
  return (
    <fieldset id={id} className="field" aria-describedby={describedBy}>
      <legend className="field-label">
        <FieldLabel {...props} />
      </legend>
      <FieldHint {...props} />
      <div className="checkbox-group">
        {options.map(({ value, label }) => (
          <label key={value} className="checkbox">
            <input type="checkbox" name={name} value={value} defaultChecked={ticked.includes(String(value))} />
            {label}
          </label>
        ))}
      </div>
      <FieldError {...props} />
    </fieldset>
  );
}

function PictureInput({ field, ...props }: FieldProps): ReactNode {
  const { t } = useTranslation();
  const { id, name, errorId, descriptionId, errors } = field;
  const key = initialText(field);
  return (
    <div className="picture-input">
      <HiddenFields values={{ [name]: key }} />
      <Picture picture={key ?? null} width={72} />
      <div>
        <FileField
          field={{ id, name: fileFieldOf(name), errorId, descriptionId, errors }}
          accept="image/*"
          {...props}
        />
        {key && props.optional && (
          <label className="checkbox">
            <input type="checkbox" name={removalFieldOf(name)} />
            {t("admin.remove", { label: props.label })}
          </label>
        )}
      </div>
    </div>
  );
}
