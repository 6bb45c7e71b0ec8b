import type { CityTerms } from "~/domain/delivery/places";
import type { Whereabouts } from "~/domain/delivery/zones";
import { districtText, findZone, listDistricts } from "~/domain/delivery/zones.server";
import type { Bilingual } from "~/i18n/locale";
import { type PostalAddress, toPostalAddress } from "../addresses/address";
import { findAddress } from "../addresses/addresses.server";
import type { DeliveryType, Place } from "../delivery/places";
import { findBranch, findCity } from "../delivery/places.server";
import type { Recipient } from "../orders/gifts/gift";
import type { Halalas } from "../shared/money";
import { ok, type Result, refuse } from "../shared/result";
import type { DestinationChoice } from "./choices";

export interface Destination extends Place {
  deliveryType: DeliveryType;
  /** The city, or the branch and its street. */
  place: Bilingual;
  /** Its zone's terms. Pickup has no fee and no minimum. */
  zoneFee: Halalas;
  minimum: Halalas;
  fulfillingBranchId: number | null;
  /** Absent for pickup, and for a gift whose recipient is to be asked. */
  address?: PostalAddress;
  recipient?: Recipient;
}

/** Looks the choice up, refusing an address that is someone else's or a place that the shop no longer serves. */
export async function resolveDestination(
  customerId: number,
  choice: DestinationChoice | undefined,
): Promise<Result<Destination>> {
  switch (choice?.deliveryType) {
    case undefined:
      return refuse("deliveryTypeRequired", { field: "deliveryType" });
    case "pickup":
      return atBranch(choice.branchId);
    case "address":
      return atSavedAddress(customerId, choice.addressId, "addressId");
    case "gift": {
      const { recipientName: name, recipientPhone: phone, anonymous, giftAddressId } = choice;
      if (giftAddressId === "new") return refuse("addressRequired", { field: "giftAddressId" });
      const found = giftAddressId
        ? await atSavedAddress(customerId, giftAddressId, "giftAddressId")
        : await inCity(choice.cityId);
      if (!found.ok) return found;
      // A saved address may carry the buyer's number, and the driver must call the recipient.
      const address = found.value.address && { ...found.value.address, phone };
      return ok({ ...found.value, deliveryType: "gift", address, recipient: { name, phone, anonymous } });
    }
  }
}

/** With nothing known of the address, it is the city's default zone. */
export async function deliveredIn(city: CityTerms, where?: Whereabouts): Promise<Destination> {
  const { id: zoneId, deliveryFee: zoneFee, minimum, branchId: fulfillingBranchId } = await findZone(city, where);
  return { deliveryType: "address", cityId: city.id, place: city.name, zoneId, zoneFee, minimum, fulfillingBranchId };
}

async function inCity(cityId: number | undefined): Promise<Result<Destination>> {
  const city = await findCity(cityId);
  return city ? ok(await deliveredIn(city)) : refuse("cityRequired", { field: "cityId" });
}

async function atSavedAddress(customerId: number, id: number | undefined, field: string): Promise<Result<Destination>> {
  const address = await findAddress(customerId, id);
  if (!address) return refuse("addressRequired", { field });
  const city = await findCity(address.city.id);
  if (!city) return refuse("cityNotServed", { field });
  const district =
    address.districtId === null ? undefined : (await listDistricts()).find(({ id }) => id === address.districtId);
  const mapName = address.mapName ?? (district && districtText(district));
  return ok({ ...(await deliveredIn(city, address)), address: toPostalAddress({ ...address, mapName }) });
}

export async function atBranch(id: number): Promise<Result<Destination>> {
  const branch = await findBranch(id);
  if (!branch) return refuse("branchRequired", { field: "branchId" });
  const place = { en: `${branch.name.en}, ${branch.address.en}`, ar: `${branch.name.ar}، ${branch.address.ar}` };
  return ok({
    deliveryType: "pickup",
    cityId: branch.cityId,
    branchId: branch.id,
    place,
    zoneFee: 0,
    minimum: 0,
    fulfillingBranchId: branch.id,
  });
}
