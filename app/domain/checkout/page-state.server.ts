import { db } from "~/.server/platform/db/database";
import type { SavedAddress } from "~/domain/addresses/address";
import { isOwn } from "~/domain/addresses/address";
import { listAddresses } from "~/domain/addresses/addresses.server";
import { preparationOf } from "~/domain/cart/cart";
import { changeCart } from "~/domain/cart/change-cart.server";
import type { Customer } from "~/domain/customers/customer";
import type { Branch, DeliveryType } from "~/domain/delivery/places";
import { listCities, listPickupBranches } from "~/domain/delivery/places.server";
import type { Schedule, SlotChoice, SlotOffer } from "~/domain/delivery/schedule";
import { offerSlots, slotsOn, slotValue } from "~/domain/delivery/schedule";
import { checkSlot } from "~/domain/delivery/schedule.server";
import { slotSchema } from "~/domain/delivery/schemas";
import type { OrderRow } from "~/domain/orders/lock.server";
import { takesGifts } from "~/domain/orders/payments/options.server";
import { getSettings } from "~/domain/settings/settings.server";
import { toFormValues } from "~/domain/shared/form-values";
import { nationalDigits } from "~/domain/shared/phone";
import type { Refusal } from "~/domain/shared/result";
import { refuse } from "~/domain/shared/result";
import { newSecret } from "~/domain/shared/secrets.server";
import type { Day } from "~/domain/shared/time";
import { dayOf } from "~/domain/shared/time";
import { companyValues } from "~/domain/zatca/schemas";
import type { Checkout } from "./checkout.server";
import { evaluateCheckout, withSlotAndPayment } from "./checkout.server";
import type { CheckoutValues } from "./checkout-form";
import type { CheckoutChoices, DestinationChoice } from "./choices";
import { getDraft } from "./draft.server";

/** The checkout page as it stands: what its fields hold, and what follows from that. */
export interface PageState {
  values: CheckoutValues;
  checkout: Checkout;
  addresses: SavedAddress[];
  branches: Branch[];
  deliveryTypes: DeliveryType[];
  /** Absent when the shop serves no such place. */
  offer?: SlotOffer;
  /** A slot that was chosen, and can no longer be had. */
  lostSlot?: Refusal;
}

/** What the shopper chose in the header and on the listings. */
interface Hints {
  cityId?: number;
  day?: Day;
  /** From a reminder's link. `remindedOf` names the reminder and its day. */
  recipient?: Pick<CheckoutValues, "remindedOf" | "recipientName" | "recipientPhone">;
}

export async function keptValues(customerId: number): Promise<CheckoutValues | undefined> {
  const row = await db()
    .selectFrom("checkoutDrafts")
    .select("form")
    .where("customerId", "=", customerId)
    .executeTakeFirst();
  return row?.form ? JSON.parse(row.form) : undefined;
}

/** Lays these over what the page held before. */
export function keepValues(customerId: number, values: CheckoutValues): Promise<void> {
  return changeCart(customerId, async () => {
    const form = JSON.stringify({ ...(await keptValues(customerId)), ...values });
    await db()
      .insertInto("checkoutDrafts")
      .values({ customerId, key: newSecret(), choices: "{}", form })
      .onConflict((conflict) => conflict.column("customerId").doUpdateSet({ form }))
      .execute();
  });
}

/** What was chosen on the pages that take one step each. */
function valuesOfDraft({ destination, slot, company, ...plain }: CheckoutChoices): CheckoutValues {
  const phone = destination?.deliveryType === "gift" && nationalDigits(destination.recipientPhone);
  return toFormValues<string>({
    ...destination,
    recipientPhone: phone,
    ...plain,
    ...companyValues(company),
    slot: slot && slotValue(slot),
    day: slot?.day,
  });
}

/** Wherever nothing is chosen yet, or what was chosen is gone, it takes what this buyer most likely wants. */
export async function loadPageState(customer: Customer, hints: Hints): Promise<PageState> {
  const typed = await keptValues(customer.id);
  // A day that was named on the listings since this page was left is the later choice.
  const hasNewDay = typed && hints.day !== undefined && typed.wantedDay !== hints.day;
  const earlier = hasNewDay
    ? { ...typed, day: undefined, slot: undefined }
    : (typed ?? valuesOfDraft((await getDraft(customer.id)).choices));
  // It fills the page in once, and then the buyer's own changes stand.
  const isNewlyReminded = hints.recipient && hints.recipient.remindedOf !== earlier.remindedOf;
  const kept = isNewlyReminded
    ? { ...earlier, ...hints.recipient, deliveryType: "gift", giftAddressId: undefined, cityId: undefined }
    : earlier;
  const [addresses, branches, cities] = [
    await listAddresses(customer.id),
    await listPickupBranches(),
    await listCities(),
  ];
  const settings = await getSettings();
  const own = addresses.filter(isOwn);
  const deliveryTypes = (["gift", "address", "pickup"] as const).filter(
    (type) => ({ gift: takesGifts(settings), address: true, pickup: branches.length > 0 })[type],
  );
  const pick = <Row extends { id: number }>(rows: Row[], value: string | undefined): Row | undefined =>
    rows.find(({ id }) => String(id) === value);

  const deliveryType =
    deliveryTypes.find((type) => type === kept.deliveryType) ??
    (own.length > 0 ? "address" : (deliveryTypes[0] ?? "address"));
  const ids = {
    addressId: (pick(own, kept.addressId) ?? own[0])?.id,
    giftAddressId: pick(addresses, kept.giftAddressId)?.id,
    cityId: pick(cities, kept.cityId)?.id ?? hints.cityId,
    branchId: (pick(branches, kept.branchId) ?? branches.find(({ cityId }) => cityId === hints.cityId) ?? branches[0])
      ?.id,
  };
  const destination = {
    deliveryType,
    ...ids,
    recipientName: "",
    recipientPhone: "",
    anonymous: false,
  } as DestinationChoice;
  const placed = await evaluateCheckout(customer.id, { destination });
  const { schedule, cart } = placed;

  const chosen = await sameHoursIn(schedule, slotSchema.safeParse(kept).data?.slot);
  const preparation = preparationOf(cart.lines);
  const day = [kept.day, hints.day].find(
    (wanted, index) =>
      schedule &&
      wanted &&
      wanted >= dayOf(schedule.now) &&
      (index === 0 || slotsOn(schedule, wanted, preparation).some(({ state }) => state === "open")),
  );
  // Another place or day has other slots, and a choice among the old ones is not a lost one.
  const isStillOffered =
    chosen && chosen.day === (day ?? chosen.day) && schedule?.slots.some(({ id }) => id === chosen.slotId);
  const offer = schedule && offerSlots(schedule, preparation, { day, chosen: isStillOffered ? chosen : undefined });
  const checked = isStillOffered && schedule ? checkSlot(schedule, chosen, preparation) : undefined;

  const checkout = withSlotAndPayment(placed, { destination, slot: offer?.suggested });
  const values = {
    ...kept,
    ...toFormValues<string>({
      deliveryType,
      ...ids,
      day: offer?.day,
      wantedDay: hints.day,
      slot: offer?.suggested && slotValue(offer.suggested),
    }),
  };
  return {
    values,
    checkout,
    addresses,
    branches,
    deliveryTypes,
    offer,
    lostSlot: checked?.ok === false ? checked : offer && hints.day && !day ? refuse("wantedDayClosed") : undefined,
  };
}

/** How they paid last, and whether that order still waits at its gateway. */
export function lastOrderOf(customerId: number): Promise<Pick<OrderRow, "id" | "paymentMethod" | "payBy"> | undefined> {
  return db()
    .selectFrom("orders")
    .select(["id", "paymentMethod", "payBy"])
    .where("customerId", "=", customerId)
    .where("paymentMethod", "!=", "none")
    .orderBy("id", "desc")
    .executeTakeFirst();
}

/** Another place has slots of its own. The choice follows to the one with the same hours, where there is one. */
async function sameHoursIn(
  schedule: Schedule | undefined,
  chosen: SlotChoice | undefined,
): Promise<SlotChoice | undefined> {
  if (!schedule || !chosen || schedule.slots.some(({ id }) => id === chosen.slotId)) return chosen;
  const was = await db()
    .selectFrom("slots")
    .select(["starts", "ends", "surcharge"])
    .where("id", "=", chosen.slotId)
    .executeTakeFirst();
  return (
    slotsOn(schedule, chosen.day, 0).find(
      ({ starts, ends, surcharge }) => starts === was?.starts && ends === was.ends && surcharge <= was.surcharge,
    ) ?? chosen
  );
}
