import { saveAddress } from "~/domain/addresses/addresses.server";
import { addressSchema } from "~/domain/addresses/schemas";
import type { RouteArgs } from "../connection";
import type { FormReply } from "../forms";
import { currentCustomer } from "../session";
import { readMapForm } from "./map-form";

interface AddressAction {
  /** The address to replace; without one, a new address is added. */
  id?: number;
  /** For an address that is saved for a gift. */
  recipientName?: string;
  onSaved(id: number): Response | Promise<Response>;
}

/** The action of the address form, in the profile and at checkout. */
export async function submitAddress(
  args: RouteArgs,
  { id, recipientName, onSaved }: AddressAction,
): Promise<Response | FormReply> {
  const customer = currentCustomer(args);
  const form = await readMapForm(args, addressSchema);
  if (!form.ok) return form.reply;
  const saved = await saveAddress(customer.id, { ...form.value, recipientName }, id);
  return saved.ok ? onSaved(saved.value) : form.refuse(saved);
}
