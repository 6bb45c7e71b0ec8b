import type { TFunction } from "i18next";
import { readBody } from "~/.server/web/body";
import type { RouteArgs } from "~/.server/web/connection";
import type { Edited } from "~/.server/web/edits";
import { parseEdit, withShown } from "~/.server/web/edits";
import { type ParsedForm, withRefusals } from "~/.server/web/forms";
import { localized, translator } from "~/.server/web/i18n";
import type { Choices } from "~/components/admin/editing/edit-input";
import type { Option } from "~/components/forms/select";
import { COLOURS } from "~/domain/catalog/colours";
import { HOME_SECTIONS } from "~/domain/content/showcase";
import { storePicture } from "~/domain/media/pictures.server";
import { PICTURE_BYTES } from "~/domain/media/posted-file";
import type { FormValues } from "~/domain/shared/fields";
import { formatClock, formatFullDay, formatMoney } from "~/domain/shared/format";
import { type Refusal, refuse } from "~/domain/shared/result";
import { ROLES } from "~/domain/staff/staff";
import { everyChoice } from "~/domain/workflows/editing/choices.server";
import { DAY_KINDS, placeText } from "~/domain/workflows/editing/delivery-forms";
import type { Input } from "~/domain/workflows/editing/form";
import {
  asTyped,
  type ChoiceSource,
  type EditForm,
  fileFieldOf,
  pictureNames,
  removalFieldOf,
  schemaOf,
  type Values,
} from "~/domain/workflows/editing/form";
import { localizePath } from "~/i18n/paths";

/** Pictures are stored first and go back as keys, since a refused form cannot hand a browser its files again. */
export async function readEditForm<Fields extends Values>(
  args: RouteArgs,
  form: EditForm<Fields>,
  load?: () => Promise<Values>,
): Promise<ParsedForm<Fields>> {
  const names = pictureNames(form);
  const limits = Object.fromEntries(names.map((name) => [fileFieldOf(name), PICTURE_BYTES]));
  const { fields, files } = await readBody(args, limits);

  const refusals: Refusal[] = [];
  for (const field of names) {
    if (fields.has(removalFieldOf(field))) fields.delete(field);
    const file = files[fileFieldOf(field)];
    const stored = file && (await storePicture(file));
    if (stored?.ok) fields.set(field, stored.value);
    else if (stored) refusals.push({ ...stored, field });
    else if (!fields.get(field) && !form.inputs[field]?.isOptional) refusals.push(refuse("pictureRequired", { field }));
  }
  const edited: Edited | undefined = load && {
    record: localizePath("en", new URL(args.request.url).pathname),
    load: async () => comparedValues(form, await load()),
    async describe(name) {
      const input = form.inputs[name];
      // A picture has no name to quote.
      if (!input || input.control === "picture") return "";
      return describeValue(translator(args), input, (await load())[name], await choicesFor(args, form));
    },
  };
  const parsed = withRefusals(await parseEdit(args, fields, schemaOf(form), edited), refusals);
  const leftOut = fields.has("shown") ? [] : (form.addedLater ?? []).filter((name) => !fields.has(name));
  if (!parsed.ok || !load || leftOut.length === 0) return parsed;
  const stored = await load();
  return { ...parsed, value: { ...parsed.value, ...Object.fromEntries(leftOut.map((name) => [name, stored[name]])) } };
}

function comparedValues(form: EditForm, values: Values): FormValues {
  return Object.fromEntries(
    Object.entries(asTyped(form, values)).filter(([name]) => !form.checksOwnConflicts?.includes(name)),
  );
}

/** A stored record, for a loader to hand to its form. */
export function shownValues(form: EditForm, values: Values): FormValues {
  return { ...asTyped(form, values), ...withShown(comparedValues(form, values)) };
}

export function describeValue(t: TFunction, input: Input, value: unknown, choices: Choices): string {
  const typed = [input.toText(value) ?? []].flat();
  if (input.choices) {
    const chosen = (choices[input.choices] ?? []).filter((option) => typed.includes(String(option.value)));
    if (input.choices === "weekdays" && chosen.length === 7) return t("admin.everyDay");
    return chosen.map(({ label }) => label).join(t("personalize.listSeparator"));
  }
  const amount = input.control === "money" ? Number(value) : input.toAmount?.(value);
  if (amount !== undefined) return formatMoney(t, amount);
  if (input.control === "time") return formatClock(t, Number(value));
  return input.control === "date" ? formatFullDay(t, String(value)) : typed.join();
}

/** The options of each of the form's selects and groups of boxes. */
export async function choicesFor(args: RouteArgs, form: EditForm): Promise<Choices> {
  const sources = new Set(Object.values(form.inputs).flatMap(({ choices }) => choices ?? []));
  const choices: Choices = {};
  for (const source of sources) choices[source] = await optionsOf(args, source);
  return choices;
}

async function optionsOf(args: RouteArgs, source: ChoiceSource): Promise<Option[]> {
  const t = translator(args);
  switch (source) {
    case "weekdays":
      return t("time.weekdays")
        .split(",")
        .map((label, value) => ({ value, label }));
    case "colours":
      return COLOURS.map((value) => ({ value, label: t(`listing.colours.${value}`) }));
    case "dayKinds":
      return DAY_KINDS.map((value) => ({ value, label: t(`admin.dayKinds.${value}`) }));
    case "homeSections":
      return HOME_SECTIONS.map((value) => ({ value, label: t(`admin.homeSections.${value}`) }));
    case "roles":
      return ROLES.map((value) => ({ value, label: t(`admin.roles.${value}`) }));
    case "places":
      return [
        ...localized(args, await everyChoice("cities")).map(({ id, name }) => ({
          value: placeText({ cityId: id, branchId: null }),
          label: t("admin.places.city", { name }),
        })),
        ...localized(args, await everyChoice("branches")).map(({ id, name }) => ({
          value: placeText({ cityId: null, branchId: id }),
          label: t("admin.places.branch", { name }),
        })),
      ];
    default:
      return localized(args, await everyChoice(source)).map(({ id, name }) => ({ value: id, label: name }));
  }
}
