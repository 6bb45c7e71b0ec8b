import type { Option } from "~/components/forms/select";
import type { PostalAddress, SavedAddress } from "~/domain/addresses/address";
import { toPostalAddress } from "~/domain/addresses/address";
import { findAddress, saveAddress } from "~/domain/addresses/addresses.server";
import { addressSchema } from "~/domain/addresses/schemas";
import { findCity, listCities } from "~/domain/delivery/places.server";
import { OTHER_DISTRICT } from "~/domain/delivery/zones";
import { listDistricts } from "~/domain/delivery/zones.server";
import type { FormValues } from "~/domain/shared/fields";
import { toFormValues } from "~/domain/shared/form-values";
import { nationalDigits, phoneDoubt } from "~/domain/shared/phone";
import type { RouteArgs } from "../connection";
import type { Edited } from "../edits";
import type { FormReply } from "../forms";
import { localeOf, translator } from "../i18n";
import { found } from "../respond";
import { currentCustomer } from "../session";
import { readMapForm } from "./map-form";

interface AddressAction {
  /** The address to replace; without one, a new address is added. */
  address?: SavedAddress;
  /** For an address that is saved for a gift. */
  recipientName?: string;
  onSaved(id: number): Response | Promise<Response>;
}

/** An order's or a saved address, as its form shows it. */
export function postalValues(address: PostalAddress): FormValues {
  return toFormValues({ ...toPostalAddress(address), phone: nationalDigits(address.phone) });
}

export function addressValues(address: SavedAddress): FormValues {
  const { city, type, isDefault, districtId } = address;
  return { ...postalValues(address), ...toFormValues({ cityId: city.id, type, isDefault, districtId }) };
}

/** The action of the address form, in the profile and at checkout. */
export async function submitAddress(
  args: RouteArgs,
  { address, recipientName, onSaved }: AddressAction,
): Promise<Response | FormReply> {
  const customer = currentCustomer(args);
  const edited: Edited | undefined = address && {
    record: `address ${address.id}`,
    load: async () => addressValues(found(await findAddress(customer.id, address.id))),
    describe: async (name, value) =>
      name === "cityId" ? (await findCity(Number(value)))?.name[localeOf(args)] : undefined,
  };
  const form = await readMapForm(args, addressSchema, edited);
  if (!form.ok) return form.reply;
  const question = form.askOnce(phoneDoubt(form.value.phone, address?.phone ?? customer.phone));
  if (question) return question;

  // A program that posts only the fields that it knows gets the default zone.
  const mustChooseDistrict = form.value.asksDistrict;
  const saved = await saveAddress(customer.id, { ...form.value, recipientName, mustChooseDistrict }, address?.id);
  return saved.ok ? onSaved(saved.value) : form.refuse(saved);
}

/** One city's districts, or else every city's under its name. Empty where there are none. */
export async function districtOptions(args: RouteArgs, cityId?: number): Promise<Option[]> {
  const locale = localeOf(args);
  const districts = (await listDistricts()).filter((district) => district.cityId === (cityId ?? district.cityId));
  if (districts.length === 0) return [];
  const cities = cityId === undefined ? await listCities() : [];
  const options = districts.map((district) => ({
    value: district.id,
    label: [cities.length > 1 && cities.find(({ id }) => id === district.cityId)?.name[locale], district.name[locale]]
      .filter(Boolean)
      .join(" – "),
  }));
  return [
    ...options.sort((a, b) => a.label.localeCompare(b.label, locale)),
    { value: OTHER_DISTRICT, label: translator(args)("address.otherDistrict") },
  ];
}
