import type { RouteArgs } from "~/.server/http/connection";
import { localized } from "~/.server/http/i18n";
import { found } from "~/.server/http/respond";
import { requireCustomer } from "~/.server/http/session";
import type { SavedAddress } from "~/domain/addresses/address";
import { findAddress } from "~/domain/addresses/addresses.server";
import { findBranch } from "~/domain/delivery/places.server";
import { parseId } from "~/domain/ids";
import type { Order, OrderWithBranch } from "~/domain/orders/order";
import { findOrder } from "~/domain/orders/orders.server";
import type { Localized } from "~/domain/text/locale";
import type { Arrangement } from "../gift/delivery-steps.server";

// Another customer's record is not found, exactly like one that does not exist.

export async function ownAddress(args: RouteArgs & { params: { addressId: string } }): Promise<SavedAddress> {
  return found(await findAddress(requireCustomer(args).id, parseId(args.params.addressId)));
}

export async function ownOrder(args: RouteArgs & { params: { orderId: string } }): Promise<Order> {
  const customer = requireCustomer(args);
  const id = found(parseId(args.params.orderId), "orderNotFound");
  return found(await findOrder(customer.id, id), "orderNotFound");
}

/** The loader of every page about one order. */
export async function loadOwnOrder(args: RouteArgs & { params: { orderId: string } }): Promise<Localized<Order>> {
  return localized(args, await ownOrder(args));
}

/** A pickup's branch as it is today, unless the shop no longer lists it. */
export async function withBranch(order: Order): Promise<OrderWithBranch> {
  return order.branchId === null ? order : { ...order, branch: await findBranch(order.branchId) };
}

export function asBuyer({ id }: Order): Arrangement {
  return { orderId: id, party: "buyer", back: `/order/${id}` };
}
