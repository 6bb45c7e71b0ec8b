import { toChoice } from "~/domain/personalization/personalization";
import type { Refusal } from "~/domain/shared/result";
import { refuse } from "~/domain/shared/result";
import { fingerprint } from "~/domain/shared/secrets.server";
import type { Checkout } from "./checkout.server";

// The last form carries a hash of each part of the order that its page showed, so that a change to any is named.

const PARTS = ["goodsChanged", "placeChanged", "timeChanged"] as const;

/** A part that cannot be ordered at all has no hash, and is refused for its own reason. */
function hashes({ cart, destination, slot }: Checkout): (string | undefined)[] {
  const goods = cart.lines.map(({ variantId, price, quantity, personalization, addons }) => [
    variantId,
    price,
    quantity,
    toChoice(personalization),
    addons.map((addon) => [addon.addonId, addon.price, addon.quantity]),
  ]);
  const parts = [
    goods,
    destination.ok && { ...destination.value, zoneFee: 0, minimum: 0, fulfillingBranchId: 0 },
    slot.ok && [slot.value.day, slot.value.starts, slot.value.ends],
  ];
  return parts.map(hashOf);
}

const hashOf = (part: unknown): string | undefined =>
  part ? fingerprint(JSON.stringify(part)).slice(0, 16) : undefined;

export const hashReview = (checkout: Checkout): string => hashes(checkout).join(".");

export const changesSinceReview = (reviewed: string, checkout: Checkout): Refusal[] =>
  changesBetween(reviewed, hashes(checkout));

/** On the one page, the recipient and the slot are typed beside the button. So it binds the place, and its slots' hours. */
function pageHashes(checkout: Checkout): (string | undefined)[] {
  const { destination, schedule } = checkout;
  const { place, address } = destination.ok ? destination.value : { place: undefined, address: undefined };
  const hours = schedule?.slots.map(({ id, starts, ends }) => [id, starts, ends]);
  return [hashes(checkout)[0], hashOf(place && [place, address && { ...address, phone: "" }]), hashOf(hours)];
}

export const hashPage = (checkout: Checkout): string => pageHashes(checkout).join(".");
export const changesSincePage = (shown: string, checkout: Checkout): Refusal[] =>
  changesBetween(shown, pageHashes(checkout));

function changesBetween(shown: string, now: (string | undefined)[]): Refusal[] {
  const before = shown.split(".");
  return PARTS.filter((_, index) => now[index] !== undefined && now[index] !== before[index]).map((code) =>
    refuse(code),
  );
}
