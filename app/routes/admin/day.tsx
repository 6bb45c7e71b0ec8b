import type { ReactNode } from "react";
import { readBody } from "~/.server/web/body";
import type { RouteArgs } from "~/.server/web/connection";
import { parseEdit, withShown } from "~/.server/web/edits";
import { type FormReply, parseForm } from "~/.server/web/forms";
import { localized } from "~/.server/web/i18n";
import { fail, pathAndQuery, stayOn } from "~/.server/web/respond";
import { currentStaff } from "~/.server/web/staff-session";
import { type DayPlan, DayPlanPage } from "~/components/admin/day-plan";
import type { PageHandle } from "~/components/layout/page-handle";
import { adjustDay, adjustSlot, isSameDayPaused, planOfDay } from "~/domain/delivery/day-plan.server";
import type { PlacePlan } from "~/domain/delivery/schedule";
import { parseBookableDay } from "~/domain/delivery/schedule";
import { capacityField, dayPlanSchema, slotChangeSchema } from "~/domain/delivery/schemas";
import type { FormValues } from "~/domain/shared/fields";
import { parseId } from "~/domain/shared/ids";
import { parseDay } from "~/domain/shared/parse-day";
import type { Day } from "~/domain/shared/time";
import { dayOf } from "~/domain/shared/time";
import { ownBranches, worksFor } from "~/domain/staff/staff";
import type { Route } from "./+types/day";
import { dayFromQuery } from "./board-query.server";

export const handle: PageHandle = { typedForm: "day-plan" };

const ownPlan = (args: RouteArgs, day: Day): Promise<PlacePlan[]> =>
  planOfDay(day, (branchId) => worksFor(currentStaff(args), branchId));

/** Staff who are tied to branches change only the slots that those serve. */
async function requireOwnSlots(args: RouteArgs, day: Day, slotIds: number[]): Promise<void> {
  if (!ownBranches(currentStaff(args))) return;
  const own = capacitiesOf(await ownPlan(args, day));
  if (slotIds.some((slotId) => !(capacityField(slotId) in own))) fail(403, "forbidden");
}

function capacitiesOf(places: PlacePlan[]): FormValues {
  return Object.fromEntries(
    places.flatMap(({ slots }) => slots.map(({ slotId, capacity }) => [capacityField(slotId), String(capacity)])),
  );
}

export async function loader(args: Route.LoaderArgs): Promise<DayPlan> {
  const chosenDay = dayFromQuery(args, (typed) => parseBookableDay(typed, new Date()));
  const places = await ownPlan(args, chosenDay.day);
  return {
    chosenDay,
    isPaused: await isSameDayPaused(),
    places: localized(args, places),
    values: withShown(capacitiesOf(places)),
  };
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const { fields } = await readBody(args);
  const intent = fields.get("intent");
  if (intent === "capacity" || intent === "close" || intent === "open") return changeOneSlot(args, fields);
  const isPaused = intent === "pause" || intent === "resume" ? intent === "pause" : undefined;
  // The form names its day, since a page that is left open outlasts "today".
  const day = parseDay(String(fields.get("date") ?? (isPaused === undefined ? "" : dayOf(new Date()))));
  if (!("value" in day)) fail(400, "badRequest");

  const load = async (): Promise<FormValues> => capacitiesOf(await ownPlan(args, day.value));
  const slotIds = [...fields.keys()].flatMap((name) => parseId(/^capacity-(.*)/.exec(name)?.[1]) ?? []);
  const form = await parseEdit(args, fields, dayPlanSchema(slotIds), { record: `day ${day.value}`, load });
  if (!form.ok) return form.reply;

  const stored = await load();
  const changed = slotIds.filter(
    (slotId) => String(form.value[capacityField(slotId)]) !== stored[capacityField(slotId)],
  );
  const toggledId = parseId(String(fields.get("close") ?? fields.get("open")));
  await requireOwnSlots(args, day.value, [...changed, ...(toggledId ? [toggledId] : [])]);
  const adjusted = await adjustDay(day.value, {
    capacities: changed.map((slotId) => [slotId, form.value[capacityField(slotId)] ?? null]),
    toggled: toggledId ? { slotId: toggledId, closed: fields.has("close") } : undefined,
    isPaused,
  });
  return adjusted.ok ? saved(args, toggledId ?? changed[0]) : form.refuse(adjusted);
}

async function changeOneSlot(args: Route.ActionArgs, fields: FormData): Promise<Response | FormReply> {
  const form = parseForm(args, fields, slotChangeSchema);
  if (!form.ok) return form.reply;
  const intent = fields.get("intent");
  const { slot, capacity = null } = form.value;
  await requireOwnSlots(args, slot.day, [slot.slotId]);
  const adjusted = await adjustSlot(slot, intent === "capacity" ? { capacity } : { closed: intent === "close" });
  return adjusted.ok ? saved(args, slot.slotId) : form.refuse(adjusted);
}

function saved(args: Route.ActionArgs, slotId: number | undefined): Response {
  return stayOn(args, pathAndQuery(args.request) + (slotId ? `#slot-${slotId}` : ""), { toast: "admin.saved" });
}

export default function DayRoute({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return <DayPlanPage plan={loaderData} lastResult={actionData} />;
}
