import { data } from "react-router";
import type * as z from "zod/mini";
import type { MapResult } from "~/components/map/map-picker";
import { closeUp, type MapView, type Point, zoomTo } from "~/domain/map/geometry";
import { descriptionAfterMove, hiddenValues, type Picker, readPicker, withPin } from "~/domain/map/picker";
import { namePoint, type Requester, searchPlaces } from "~/domain/map/places.server";
import { readSearchText } from "~/domain/map/search-text";
import { descriptionWithLink } from "~/domain/map/short-link";
import { type MapStep, readStep } from "~/domain/map/steps";
import { cleanLine } from "~/domain/shared/text";
import { readBody } from "../body";
import { clientAddress, type RouteArgs } from "../connection";
import type { Edited } from "../edits";
import { parseEdit } from "../edits";
import { type FormReply, type ParsedForm, refuseForm } from "../forms";
import { localeOf, translator } from "../i18n";
import { runAgainOnRepeat } from "../post-claims";

export function requesterOf(args: RouteArgs): Requester {
  return { locale: localeOf(args), clientAddress: clientAddress(args) };
}

/**
 * `readForm` for a form that holds the map. A search, zoom or pick gets the form back, unchecked. Anything else is
 * checked, with the pin moved to any location left in the search box, or a short link there added to the description.
 */
export async function readMapForm<Schema extends z.ZodMiniType>(
  args: RouteArgs,
  schema: Schema,
  edited?: Edited,
): Promise<ParsedForm<z.output<Schema>> | { ok: false; reply: FormReply }> {
  const { fields } = await readBody(args);
  const values = Object.fromEntries(fields);
  const before = readPicker(values);
  const description = String(values.description ?? "");
  const step = intendedStep(readStep(values), before, description);
  if (step)
    return { ok: false, reply: formAgain(args, fields, before, await applyStep(requesterOf(args), before, step)) };

  const text = readSearchText(before.search);
  if (text.kind === "point") {
    return parseEdit(args, updatedFields(fields, before, await search(requesterOf(args), before)), schema, edited);
  }
  if (text.kind === "unusable" && text.problem === "shortLink") {
    fields.set("description", descriptionWithLink(description, before.search));
  } else if (text.kind === "unusable" && before.search !== before.answered) {
    // Saving past a location that gave no pin is fine, but only once the shopper has been told.
    const { data: result } = formAgain(args, fields, before, await search(requesterOf(args), before));
    const error = { "": [translator(args)("map.notSaved")] };
    return { ok: false, reply: data({ ...result, status: "error", error }, 400) };
  }
  return parseEdit(args, fields, schema, edited);
}

/** A post does not say which field Enter was pressed in, so a search that still awaits its answer decides it. */
function intendedStep(step: MapStep | undefined, picker: Picker, description: string): MapStep | undefined {
  if (step?.kind !== "enter") return step;
  if (!cleanLine(picker.search)) return undefined;
  return picker.search !== picker.answered || !cleanLine(description) ? { kind: "search" } : undefined;
}

async function applyStep(requester: Requester, picker: Picker, step: MapStep): Promise<Picker> {
  const { view } = picker;
  switch (step.kind) {
    case "zoomIn":
      return { ...picker, view: zoomTo(view, view.zoom + 1) };
    case "zoomOut":
      return { ...picker, view: zoomTo(view, view.zoom - 1) };
    case "removePin":
      return withPin(picker, undefined);
    case "choose":
      return { ...withPin(picker, step.place), view: closeUp(step.place, view) };
    case "press":
      // Without dragging, centring on each press is also how the map is moved.
      return pinAndName(requester, picker, step.point, { ...view, centre: step.point });
    default:
      return search(requester, picker);
  }
}

async function search(requester: Requester, picker: Picker): Promise<Picker> {
  const text = readSearchText(picker.search);
  if (text.kind === "point") return pinAndName(requester, picker, text.point, closeUp(text.point, picker.view));
  const results =
    text.kind === "words" ? await searchPlaces(requester, text.words, picker.view.centre) : { notice: text.problem };
  return { ...picker, ...results, answered: picker.search };
}

async function pinAndName(requester: Requester, picker: Picker, point: Point, view: MapView): Promise<Picker> {
  const { places, notice } = await namePoint(requester, point);
  return { ...withPin(picker, places[0] ?? { ...point, name: "" }), view, notice };
}

function updatedFields(posted: FormData, before: Picker, after: Picker): FormData {
  const fields = new FormData();
  for (const [name, value] of posted) fields.append(name, value);
  for (const [name, value] of Object.entries(hiddenValues(after))) fields.set(name, value);
  fields.set("mapSearch", after.search);
  if (after.pin && after.pin !== before.pin) {
    const description = String(posted.get("description") ?? "");
    fields.set("description", descriptionAfterMove(description, before.pin?.name ?? "", after.pin.name));
  }
  return fields;
}

function formAgain(args: RouteArgs, posted: FormData, before: Picker, after: Picker): FormReply {
  runAgainOnRepeat(args);
  // A schema with no rules echoes the values as a refusal would, with no errors.
  const { initialValue } = refuseForm(args, updatedFields(posted, before, after)).data;
  const result: MapResult = { initialValue, map: { places: after.places, notice: after.notice } };
  return data(result);
}
