/** Stored values as a form would post them: all text, with a ticked box as "on". */
export function toFormValues<Name extends string>(
  values: Partial<Record<Name, string | number | boolean | null>>,
): Partial<Record<Name, string>> {
  const toText = (value: unknown): string | undefined =>
    value == null || value === false ? undefined : value === true ? "on" : String(value);
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, toText(value)])) as Partial<
    Record<Name, string>
  >;
}
