import * as z from "zod/mini";
import type { FormValues } from "~/domain/shared/fields";
import type { Halalas } from "~/domain/shared/money";
import type { ProblemCode } from "~/domain/shared/result";

// The back office's plain forms are data. One description gives a form its schema, its fields and its list's rows.

export type Control =
  | "text"
  | "code"
  | "area"
  | "page"
  | "number"
  | "money"
  | "phone"
  | "email"
  | "password"
  | "date"
  | "time"
  | "colour"
  | "checkbox"
  | "select"
  | "checkboxes"
  | "picture"
  | "unseen";

export type ChoiceSource =
  | "categories"
  | "occasions"
  | "addonGroups"
  | "cities"
  | "branches"
  | "zones"
  | "places"
  | "colours"
  | "weekdays"
  | "dayKinds"
  | "homeSections"
  | "roles";

/** What a field posts. */
export type Typed = FormValues[string];

export interface Input<Value = unknown> {
  control: Control;
  schema: z.ZodMiniType<Value>;
  isOptional: boolean;
  choices?: ChoiceSource;
  /** A value as it would be typed. */
  toText(value: Value): Typed;
  /** For a value that is only sometimes money: the amount that a list shows, when it is. */
  toAmount?(value: Value): Halalas | undefined;
}

export type Values = Record<string, unknown>;

export interface EditForm<Fields extends Values = Values> {
  /** In the order shown. A name, less any `En` or `Ar`, is also the key of its label and its hint. */
  inputs: { [Name in keyof Fields]: Input<Fields[Name]> };
  /** What a new record starts with. */
  defaults?: Partial<NoInfer<Fields>>;
  /** Fields whose store finds out for itself that they were changed meanwhile. */
  checksOwnConflicts?: string[];
  /** Fields that are folded away until they hold something, by the name of their fold. */
  folds?: Partial<Record<"sale" | "addons", string[]>>;
  /** Fields that this record has no use for as it stands. They are still posted. */
  unseen?(typed: Record<string, Typed>): string[];
  /** Fields that the first release did not have. A program that leaves them out keeps what is stored. */
  addedLater?: string[];
  /** Fields that are unseen while their list has fewer choices than this, as in a shop with one branch. */
  needsChoices?: Record<string, number>;
  /** A rule between fields, checked once each is right by itself. */
  check?(values: NoInfer<Fields>): { field: string | string[]; problem: ProblemCode } | false;
}

export type FieldsOf<Form> = Form extends EditForm<infer Fields> ? Fields : never;

export const editForm = <Fields extends Values>(form: EditForm<Fields>): EditForm<Fields> => form;

export function schemaOf<Fields extends Values>(form: EditForm<Fields>): z.ZodMiniType<Fields, Record<string, Typed>> {
  const shape = Object.entries<Input>(form.inputs).map(([name, { schema }]) => [name, schema]);
  const fields = z.object(Object.fromEntries(shape)) as z.ZodMiniType as z.ZodMiniType<Fields, Record<string, Typed>>;
  return fields.check((context) => {
    const fault = context.issues.length === 0 && form.check?.(context.value);
    if (!fault) return;
    for (const field of [fault.field].flat())
      context.issues.push({ code: "custom", input: context.value, message: fault.problem, path: [field] });
  });
}

export function asTyped(form: EditForm, values: Values): Record<string, Typed> {
  const given = Object.entries(form.inputs).filter(([name]) => values[name] !== undefined);
  return Object.fromEntries(given.map(([name, input]) => [name, input.toText(values[name])]));
}

export const pictureNames = (form: EditForm): string[] =>
  Object.keys(form.inputs).filter((name) => form.inputs[name]?.control === "picture");

/** A picture's field holds its key. These two beside it replace and remove it. */
export const fileFieldOf = (name: string): string => `${name}File`;
export const removalFieldOf = (name: string): string => `${name}Remove`;
