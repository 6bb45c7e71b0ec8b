import type { RouteArgs } from "~/.server/web/connection";
import { localized } from "~/.server/web/i18n";
import { found } from "~/.server/web/respond";
import type { GiftAccess } from "~/.server/web/screens/gift-delivery";
import { currentCustomer } from "~/.server/web/session";
import type { SavedAddress } from "~/domain/addresses/address";
import { findAddress } from "~/domain/addresses/addresses.server";
import { findBranch } from "~/domain/delivery/places.server";
import type { Order, OrderWithBranch } from "~/domain/orders/order";
import { findOrder } from "~/domain/orders/orders.server";
import { isPaymentUnknown } from "~/domain/orders/payments/start-payment.server";
import { parseId } from "~/domain/shared/ids";
import type { Localized } from "~/i18n/locale";

// Another customer's record is not found, exactly like one that does not exist.

export async function ownAddress(args: RouteArgs & { params: { addressId: string } }): Promise<SavedAddress> {
  return found(await findAddress(currentCustomer(args).id, parseId(args.params.addressId)));
}

export async function ownOrder(args: RouteArgs & { params: { orderId: string } }): Promise<Order> {
  const customer = currentCustomer(args);
  const id = found(parseId(args.params.orderId), "orderNotFound");
  return found(await findOrder(customer.id, id), "orderNotFound");
}

/** An order that awaits a payment may have been paid at a gateway since the shop last asked. */
export async function ownOrderAfterCheck(
  args: RouteArgs & { params: { orderId: string } },
): Promise<{ order: Order; isPaymentUnknown: boolean }> {
  const order = await ownOrder(args);
  if (!order.payToken) return { order, isPaymentUnknown: false };
  const isUnknown = await isPaymentUnknown(order.id);
  return { order: await ownOrder(args), isPaymentUnknown: isUnknown };
}

/** The loader of every page about one order. */
export async function loadOwnOrder(args: RouteArgs & { params: { orderId: string } }): Promise<Localized<Order>> {
  return localized(args, await ownOrder(args));
}

/** A pickup's branch as it is today, unless the shop no longer lists it. */
export async function withBranch(order: Order): Promise<OrderWithBranch> {
  return order.branchId === null ? order : { ...order, branch: await findBranch(order.branchId) };
}

export function asBuyer({ id }: Order): GiftAccess {
  return { orderId: id, party: "buyer", back: `/order/${id}` };
}
