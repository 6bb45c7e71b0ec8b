import { type PostalAddress, toPostalAddress } from "../addresses/address";
import { findAddress } from "../addresses/addresses.server";
import type { Place } from "../delivery/places";
import { findBranch, findCity } from "../delivery/places.server";
import type { Halalas } from "../money/halalas";
import { ok, type Result, refuse } from "../result";
import type { Bilingual } from "../text/locale";
import type { DeliveryType, DestinationChoice } from "./choices";

export interface Destination extends Place {
  deliveryType: DeliveryType;
  /** The city, or the branch and its street. */
  place: Bilingual;
  cityFee: Halalas;
  address?: PostalAddress;
}

/** Looks the choice up, refusing an address that is someone else's or a place that the shop no longer serves. */
export async function resolveDestination(
  customerId: number,
  choice: DestinationChoice | undefined,
): Promise<Result<Destination>> {
  if (!choice) return refuse("deliveryTypeRequired", { field: "deliveryType" });
  const { deliveryType } = choice;

  if (deliveryType === "pickup") {
    const branch = await findBranch(choice.branchId);
    if (!branch) return refuse("branchRequired", { field: "branchId" });
    const place = { en: `${branch.name.en}, ${branch.address.en}`, ar: `${branch.name.ar}، ${branch.address.ar}` };
    return ok({ deliveryType, cityId: branch.cityId, branchId: branch.id, place, cityFee: 0 });
  }

  const address = await findAddress(customerId, choice.addressId);
  if (!address) return refuse("addressRequired", { field: "addressId" });
  const city = await findCity(address.city.id);
  if (!city) return refuse("cityNotServed", { field: "addressId" });
  return ok({
    deliveryType,
    cityId: city.id,
    place: city.name,
    cityFee: city.deliveryFee,
    address: toPostalAddress(address),
  });
}
