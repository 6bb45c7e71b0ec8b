import type { ReactNode } from "react";
import { readBody } from "~/.server/web/body";
import { type FormReply, parseForm } from "~/.server/web/forms";
import { localized } from "~/.server/web/i18n";
import { fail, pathAndQuery, stayOn } from "~/.server/web/respond";
import { type DayPlan, DayPlanPage } from "~/components/admin/day-plan";
import { adjustSlot, isSameDayPaused, pauseSameDay, planOfDay } from "~/domain/delivery/day-plan.server";
import { parseBookableDay } from "~/domain/delivery/schedule";
import { slotChangeSchema } from "~/domain/delivery/schemas";
import type { Route } from "./+types/day";
import { dayFromQuery } from "./board-query.server";

export async function loader(args: Route.LoaderArgs): Promise<DayPlan> {
  const chosenDay = dayFromQuery(args, (typed) => parseBookableDay(typed, new Date()));
  return { chosenDay, isPaused: await isSameDayPaused(), places: localized(args, await planOfDay(chosenDay.day)) };
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const { fields } = await readBody(args);
  const intent = fields.get("intent");
  const here = pathAndQuery(args.request);
  if (intent === "pause" || intent === "resume") {
    await pauseSameDay(intent === "pause");
    return stayOn(args, here, { toast: "admin.saved" });
  }
  if (intent !== "capacity" && intent !== "close" && intent !== "open") fail(400, "badRequest");

  const form = parseForm(args, fields, slotChangeSchema);
  if (!form.ok) return form.reply;
  const { slot, capacity = null } = form.value;
  const adjusted = await adjustSlot(slot, intent === "capacity" ? { capacity } : { closed: intent === "close" });
  return adjusted.ok ? stayOn(args, `${here}#slot-${slot.slotId}`, { toast: "admin.saved" }) : form.refuse(adjusted);
}

export default function DayRoute({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return <DayPlanPage plan={loaderData} lastResult={actionData} />;
}
