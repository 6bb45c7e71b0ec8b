import type { ReactNode } from "react";
import { redirectTo } from "~/.server/web/respond";
import { loadRescheduling, submitRescheduling } from "~/.server/web/screens/gift-delivery";
import { ReschedulePage, type Rescheduling } from "~/components/gifts/reschedule-page";
import { isBeforeDispatch } from "~/domain/orders/status";
import type { Route } from "./+types/order-when";
import { asBuyer, ownOrder } from "./own-records.server";

export { alwaysRevalidate as shouldRevalidate } from "~/components/forms/revalidation";

export async function loader(args: Route.LoaderArgs): Promise<Rescheduling> {
  const order = await ownOrder(args);
  if (!order.gift?.isOverdue || !isBeforeDispatch(order.status)) throw redirectTo(args, `/order/${order.id}`);
  return loadRescheduling(args, asBuyer(order));
}

export async function action(args: Route.ActionArgs): ReturnType<typeof submitRescheduling> {
  return submitRescheduling(args, asBuyer(await ownOrder(args)));
}

export default function OrderWhen({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return <ReschedulePage {...loaderData} lastResult={actionData} />;
}
