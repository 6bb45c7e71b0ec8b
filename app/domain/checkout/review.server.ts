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
    destination.ok && { ...destination.value, cityFee: 0 },
    slot.ok && [slot.value.day, slot.value.starts, slot.value.ends],
  ];
  return parts.map((part) => (part ? fingerprint(JSON.stringify(part)).slice(0, 16) : undefined));
}

export const hashReview = (checkout: Checkout): string => hashes(checkout).join(".");

export function changesSinceReview(reviewed: string, checkout: Checkout): Refusal[] {
  const [before, now] = [reviewed.split("."), hashes(checkout)];
  return PARTS.filter((_, index) => now[index] !== undefined && now[index] !== before[index]).map((code) =>
    refuse(code),
  );
}
