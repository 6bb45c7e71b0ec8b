import * as z from "zod/mini";
import { COLOURS } from "~/domain/catalog/colours";
import { catalogName } from "~/domain/catalog/schemas";
import { isPictureKey, type PictureKey } from "~/domain/media/pictures";
import * as read from "~/domain/shared/fields";
import { formatRiyals, type Halalas } from "~/domain/shared/money";
import { parseDay } from "~/domain/shared/parse-day";
import { nationalDigits } from "~/domain/shared/phone";
import { clockText } from "~/domain/shared/time";
import type { ChoiceSource, Control, Input } from "./form";
import { clockTime } from "./readers";

type RequiredInput<Value> = Input<Value> & { reader: read.Reader<Value> };

export function input<Value>(
  control: Control,
  reader: read.Reader<Value>,
  toText: (value: Value) => string = String,
): RequiredInput<Value> {
  const whenMissing = control === "select" ? "invalidChoice" : "valueRequired";
  return { control, reader, toText, schema: read.required(reader, whenMissing), isOptional: false };
}

/** Left empty, it is null. */
export function maybe<Value>({ reader, toText, ...rest }: RequiredInput<Value>): Input<Value | null> {
  return {
    ...rest,
    isOptional: true,
    schema: read.converted(read.optional(reader), (value) => value ?? null),
    toText: (value) => (value === null ? undefined : toText(value)),
  };
}

/** The same input twice, as `<name>En` and `<name>Ar`. */
export function bilingual<Name extends string, Value>(
  name: Name,
  each: Input<Value>,
): Record<`${Name}En` | `${Name}Ar`, Input<Value>> {
  return { [`${name}En`]: each, [`${name}Ar`]: each } as Record<`${Name}En` | `${Name}Ar`, Input<Value>>;
}

export const name = input("text", catalogName);
export const text = (max: number): RequiredInput<string> => input("text", read.line(max));
export const count = input("number", read.count);
export const money = input<Halalas>("money", read.amount, formatRiyals);
export const phone = input("phone", read.phone, nationalDigits);
export const email = input("email", read.email);
export const link = input("code", read.webLink);
export const day = input("date", parseDay);
export const time = input("time", clockTime, clockText);

export const tick: Input<0 | 1> = {
  control: "checkbox",
  isOptional: true,
  schema: read.converted(read.checkbox, (isTicked) => (isTicked ? 1 : 0)),
  toText: (value) => (value ? "on" : undefined),
};

export function oneFrom<Value>(choices: ChoiceSource, reader: read.Reader<Value>): RequiredInput<Value> {
  return { ...input("select", reader), choices };
}

function boxes<Value>(
  choices: ChoiceSource,
  isChoice: (posted: string) => boolean,
  toValue: (posted: string) => Value,
): Input<Value[]> {
  const posted = z.optional(z.union([read.converted(z.string(), (one) => [one]), z.array(z.string())]));
  const areChoices = z.refine<string[] | undefined>(
    (values = []) => values.every(isChoice),
    read.problem("invalidChoice"),
  );
  return {
    control: "checkboxes",
    isOptional: true,
    choices,
    schema: read.converted(posted.check(areChoices), (values) => [...new Set(values)].map(toValue)),
    toText: (values) => values.map(String),
  };
}

export const someFrom = (choices: ChoiceSource): Input<number[]> =>
  boxes(choices, (posted) => /^\d{1,9}$/.test(posted), Number);

export const colours: Input<string[]> = boxes(
  "colours",
  (posted) => COLOURS.some((colour) => colour === posted),
  String,
);

export const optionalPicture: Input<PictureKey | null> = maybe(
  input<PictureKey>("picture", (value) => (isPictureKey(value) ? { value } : { problem: "pictureRequired" })),
);

/** A browser cannot tell the schema of a chosen file, so it is the server that refuses a missing picture. */
export const picture = { ...optionalPicture, isOptional: false } as Input<PictureKey>;

/** For the lists that the owner puts in order, and retires from. */
export const curation = { position: maybe(count), hidden: tick };
