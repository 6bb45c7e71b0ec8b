import type { ReactNode } from "react";
import { redirectTo } from "~/.server/http/respond";
import { ReschedulePage, type Rescheduling } from "~/components/gifts/reschedule-page";
import { isArrangeable } from "~/domain/gifts/recipient-view";
import type { Route } from "./+types/receive-when";
import { invited, loadRescheduling, submitRescheduling } from "./delivery-steps.server";

export { evenAfterRefusal as shouldRevalidate } from "../revalidation";

export async function loader(args: Route.LoaderArgs): Promise<Rescheduling> {
  const arrangement = await invited(args);
  if (!isArrangeable(arrangement.invitation)) throw redirectTo(args, arrangement.back);
  return loadRescheduling(args, arrangement);
}

export async function action(args: Route.ActionArgs): ReturnType<typeof submitRescheduling> {
  return submitRescheduling(args, await invited(args));
}

export default function ReceiveWhen({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return <ReschedulePage {...loaderData} lastResult={actionData} />;
}
