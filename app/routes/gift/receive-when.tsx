import type { ReactNode } from "react";
import { redirectTo } from "~/.server/web/respond";
import { loadRescheduling, submitRescheduling } from "~/.server/web/screens/gift-delivery";
import { ReschedulePage, type Rescheduling } from "~/components/gifts/reschedule-page";
import type { PageHandle } from "~/components/layout/page-handle";
import { isArrangeable } from "~/domain/orders/gifts/recipient-view";
import type { Route } from "./+types/receive-when";
import { invitationAt } from "./invitation.server";

export const handle: PageHandle = { i18n: ["problems", "account", "checkout"] };

export { alwaysRevalidate as shouldRevalidate } from "~/components/forms/revalidation";

export async function loader(args: Route.LoaderArgs): Promise<Rescheduling> {
  const arrangement = await invitationAt(args);
  if (!isArrangeable(arrangement.invitation)) throw redirectTo(args, arrangement.back);
  return loadRescheduling(args, arrangement);
}

export async function action(args: Route.ActionArgs): ReturnType<typeof submitRescheduling> {
  return submitRescheduling(args, await invitationAt(args));
}

export default function ReceiveWhen({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return <ReschedulePage {...loaderData} lastResult={actionData} />;
}
