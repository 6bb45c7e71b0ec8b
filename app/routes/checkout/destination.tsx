import type { ComponentProps, ReactNode } from "react";
import { chosenCity } from "~/.server/web/city";
import { describeSetback, type FormReply, readForm } from "~/.server/web/forms";
import { localized } from "~/.server/web/i18n";
import { redirectTo } from "~/.server/web/respond";
import { currentCustomer } from "~/.server/web/session";
import { CheckoutFrame } from "~/components/checkout/checkout-frame";
import { DestinationForm } from "~/components/checkout/destination-form";
import { toFormValues } from "~/components/forms/form-values";
import type { PageHandle } from "~/components/layout/page-handle";
import { Notice } from "~/components/ui/notice";
import { isOwn } from "~/domain/addresses/address";
import { listAddresses } from "~/domain/addresses/addresses.server";
import type { DestinationChoice } from "~/domain/checkout/choices";
import { STEP_PATHS } from "~/domain/checkout/choices";
import { chooseInDraft } from "~/domain/checkout/draft.server";
import { destinationSchema } from "~/domain/checkout/schemas";
import { listBranches, listCities } from "~/domain/delivery/places.server";
import { buyerMustForward } from "~/domain/orders/gifts/gift";
import { unsentLinkState } from "~/domain/orders/gifts/gifts.server";
import { takesGifts } from "~/domain/orders/payments/options.server";
import { nationalDigits } from "~/domain/shared/phone";
import { done } from "~/domain/shared/result";
import type { Route } from "./+types/destination";
import { openStep } from "./steps.server";

export const handle: PageHandle = { i18n: ["checkout"], typedForm: "destination" };

type DestinationData = Omit<ComponentProps<typeof DestinationForm>, "lastResult"> & { problem?: string };

const awaitsAddress = (choice: DestinationChoice): boolean =>
  choice.deliveryType === "gift" && choice.giftAddressId === "new";

export async function loader(args: Route.LoaderArgs): Promise<DestinationData> {
  const { draft, checkout, summary } = await openStep(args, "destination");
  const addresses = await listAddresses(currentCustomer(args).id);
  const branches = await listBranches();
  const city = chosenCity(args, await listCities());

  const suggested = {
    deliveryType: "address",
    addressId: addresses.find(isOwn)?.id,
    cityId: city?.id,
    branchId: (branches.find(({ cityId }) => cityId === city?.id) ?? branches[0])?.id,
  };
  const { destination } = checkout;
  const choice = draft.choices.destination;
  return {
    ...localized(args, { addresses, branches }),
    values: toFormValues({
      ...suggested,
      ...choice,
      recipientPhone: choice?.deliveryType === "gift" && nationalDigits(choice.recipientPhone),
    }),
    takesGifts: takesGifts(checkout.settings),
    mustForwardLink: buyerMustForward(unsentLinkState()),
    summary,
    problem: choice && !awaitsAddress(choice) ? describeSetback(args, destination) : undefined,
  };
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const { id } = currentCustomer(args);
  const form = await readForm(args, destinationSchema);
  if (!form.ok) return form.reply;
  const { value } = form;
  if (value.deliveryType === "address" && !value.addressId) return redirectTo(args, "/checkout/address");

  // A gift to a new address is kept unfinished, and the address page completes it.
  const isUnfinished = awaitsAddress(value);
  const chosen = await chooseInDraft(id, { destination: value }, ({ destination }) =>
    isUnfinished ? done : destination,
  );
  if (!chosen.ok) return form.refuse(chosen);
  return redirectTo(args, isUnfinished ? "/checkout/address?gift" : STEP_PATHS.when);
}

export default function Destination({ loaderData: { problem, ...data }, actionData }: Route.ComponentProps): ReactNode {
  return (
    <CheckoutFrame step="destination" summary={data.summary}>
      {problem && !actionData && <Notice tone="problem">{problem}</Notice>}
      <DestinationForm {...data} lastResult={actionData} />
    </CheckoutFrame>
  );
}
