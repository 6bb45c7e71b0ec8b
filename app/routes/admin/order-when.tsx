import type { ReactNode } from "react";
import type { FormReply } from "~/.server/web/forms";
import { redirectTo } from "~/.server/web/respond";
import { offerFromQuery, readSlotForm, shownSlot } from "~/.server/web/screens/slot-form";
import { currentStaff } from "~/.server/web/staff-session";
import { ReschedulePage, type Rescheduling } from "~/components/gifts/reschedule-page";
import { setSlot, slotsForStaff } from "~/domain/orders/staff-actions.server";
import { OPEN_STATUSES } from "~/domain/orders/status";
import type { Route } from "./+types/order-when";
import { orderAt } from "./order-at.server";

export { alwaysRevalidate as shouldRevalidate } from "~/components/forms/revalidation";

export async function loader(args: Route.LoaderArgs): Promise<Rescheduling> {
  const { id, status } = await orderAt(args);
  const back = `/admin/orders/${id}`;
  if (!OPEN_STATUSES.includes(status)) throw redirectTo(args, back);
  const { schedule, current } = await slotsForStaff(id);
  return { offer: { ...offerFromQuery(args, schedule, 0, current), shown: shownSlot(current) }, back };
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const { id } = await orderAt(args);
  const form = await readSlotForm(args, id);
  if (!form.ok) return form.reply;
  const moved = await setSlot(id, form.value.slot, currentStaff(args));
  return moved.ok ? redirectTo(args, `/admin/orders/${id}`, { toast: "recipient.timeSaved" }) : form.refuse(moved);
}

export default function StaffOrderWhen({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return <ReschedulePage {...loaderData} lastResult={actionData} />;
}
