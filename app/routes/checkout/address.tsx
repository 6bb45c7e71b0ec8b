import type { ReactNode } from "react";
import type { RouteArgs } from "~/.server/web/connection";
import { translator } from "~/.server/web/i18n";
import { queryOf, stayOn } from "~/.server/web/respond";
import { districtOptions, submitAddress } from "~/.server/web/screens/address-form";
import { currentCustomer } from "~/.server/web/session";
import { AddressForm } from "~/components/addresses/address-form";
import { CheckoutFrame, type CheckoutSummary } from "~/components/checkout/checkout-frame";
import type { Option } from "~/components/forms/select";
import type { PageHandle } from "~/components/layout/page-handle";
import type { GiftChoice } from "~/domain/checkout/choices";
import { STEP_PATHS } from "~/domain/checkout/choices";
import { chooseInDraft, type Draft, getDraft } from "~/domain/checkout/draft.server";
import { keepValues, keptValues } from "~/domain/checkout/page-state.server";
import type { MapServices } from "~/domain/map/picker";
import { mapServices } from "~/domain/map/places.server";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/address";
import { openStep } from "./steps.server";

export const handle: PageHandle = { i18n: ["checkout", "map"], typedForm: "address" };

function giftAwaitingAddress(args: RouteArgs, { choices: { destination } }: Draft): GiftChoice | undefined {
  return queryOf(args).has("gift") && destination?.deliveryType === "gift" ? destination : undefined;
}

/** Who the address is for, when it is a gift's. The checkout page says so with `for`, and its first step with `gift`. */
async function recipientOf(args: RouteArgs): Promise<{ recipientName?: string; recipientPhone?: string } | undefined> {
  const { id } = currentCustomer(args);
  return queryOf(args).get("for") === "gift"
    ? ((await keptValues(id)) ?? {})
    : giftAwaitingAddress(args, await getDraft(id));
}

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ summary: CheckoutSummary; phone: string; isForGift: boolean; map: MapServices; districts: Option[] }> {
  const { summary } = await openStep(args, "destination");
  const gift = await recipientOf(args);
  return {
    summary,
    phone: gift ? (gift.recipientPhone ?? "") : currentCustomer(args).phone,
    isForGift: gift !== undefined,
    map: mapServices(),
    districts: await districtOptions(args),
  };
}

export async function action(args: Route.ActionArgs): ReturnType<typeof submitAddress> {
  const { id } = currentCustomer(args);
  const gift = giftAwaitingAddress(args, await getDraft(id));
  const recipient = await recipientOf(args);
  return submitAddress(args, {
    // An address with no recipient would pass for the buyer's own.
    recipientName: recipient && (recipient.recipientName || translator(args)("destination.gift")),
    async onSaved(addressId) {
      if (queryOf(args).has("for")) {
        await keepValues(
          id,
          recipient
            ? { deliveryType: "gift", giftAddressId: String(addressId) }
            : { deliveryType: "address", addressId: String(addressId) },
        );
        return stayOn(args, "/checkout#where", { toast: "address.created" });
      }
      const destination = gift
        ? { ...gift, giftAddressId: addressId }
        : ({ deliveryType: "address", addressId } as const);
      await chooseInDraft(id, { destination }, (checkout) => checkout.destination);
      // Back then leads to the saved addresses, and not to an empty form that would add this one again.
      return stayOn(args, STEP_PATHS.when, { toast: "address.created" });
    },
  });
}

export default function NewAddress({ loaderData: { summary, ...form }, actionData }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  return (
    <CheckoutFrame summary={summary}>
      <h1>{t(form.isForGift ? "destination.recipientAddress" : "destination.newAddress")}</h1>
      <AddressForm {...form} cancelTo={STEP_PATHS.destination} lastResult={actionData} />
    </CheckoutFrame>
  );
}
