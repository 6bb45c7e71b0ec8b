import type { ReactNode } from "react";
import { describeSetback, type FormReply } from "~/.server/web/forms";
import { found, queryOf, redirectTo } from "~/.server/web/respond";
import { offerFromQuery, readSlotForm } from "~/.server/web/screens/slot-form";
import { currentCustomer } from "~/.server/web/session";
import { CheckoutFrame, type CheckoutSummary, ContinueBar } from "~/components/checkout/checkout-frame";
import { type ShownOffer, SlotForm } from "~/components/delivery/slot-picker";
import type { PageHandle } from "~/components/layout/page-handle";
import { Notice } from "~/components/ui/notice";
import { preparationOf } from "~/domain/cart/cart";
import { STEP_PATHS } from "~/domain/checkout/choices";
import { chooseInDraft } from "~/domain/checkout/draft.server";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/when";
import { openStep } from "./steps.server";

export const handle: PageHandle = { i18n: ["checkout"] };

export { alwaysRevalidate as shouldRevalidate } from "~/components/forms/revalidation";

interface WhenData {
  offer: ShownOffer;
  summary: CheckoutSummary;
  isPickup: boolean;
  /** Why the slot chosen earlier no longer stands. */
  problem?: string;
}

export async function loader(args: Route.LoaderArgs): Promise<WhenData> {
  const { draft, checkout, summary } = await openStep(args, "when");
  const { cart, schedule, slot } = checkout;
  const isLost = draft.choices.slot && !slot.ok && !queryOf(args).has("day");
  return {
    offer: offerFromQuery(args, found(schedule), preparationOf(cart.lines), draft.choices.slot),
    summary,
    isPickup: draft.choices.destination?.deliveryType === "pickup",
    problem: isLost ? describeSetback(args, slot) : undefined,
  };
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const { id } = currentCustomer(args);
  const form = await readSlotForm(args);
  if (!form.ok) return form.reply;
  const chosen = await chooseInDraft(id, form.value, (checkout) => checkout.slot);
  return chosen.ok ? redirectTo(args, STEP_PATHS.payment) : form.refuse(chosen);
}

export default function When({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const { offer, summary, isPickup, problem } = loaderData;
  return (
    <CheckoutFrame step="when" summary={summary}>
      <h1>{t(isPickup ? "when.pickupQuestion" : "when.deliveryQuestion")}</h1>
      {problem && !actionData && <Notice tone="problem">{problem}</Notice>}
      <SlotForm offer={offer} lastResult={actionData}>
        <ContinueBar summary={summary} />
      </SlotForm>
    </CheckoutFrame>
  );
}
