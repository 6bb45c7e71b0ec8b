/** Stored values as a form would post them: all text, with a ticked box as "on". */
export function toFormValues<Name extends string>(
  values: Partial<Record<Name, string | number | boolean | null>>,
): Partial<Record<Name, string>> {
  const present = Object.entries(values).filter(
    ([, value]) => value !== undefined && value !== null && value !== false,
  );
  const texts = present.map(([name, value]) => [name, value === true ? "on" : String(value)]);
  return Object.fromEntries(texts);
}
