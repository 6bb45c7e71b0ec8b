import { listAddresses } from "~/domain/addresses/addresses.server";
import { getCart } from "~/domain/cart/cart.server";
import { contactMessagesOf } from "~/domain/contact/contact.server";
import { consentHistory } from "~/domain/customers/consents.server";
import type { Customer } from "~/domain/customers/customer";
import { googleAccountsOf } from "~/domain/customers/google.server";
import { listFavorites } from "~/domain/favorites/favorites.server";
import { allOrders } from "~/domain/orders/orders.server";
import { listReminders } from "~/domain/workflows/reminders/reminders.server";
import { reviewsBy } from "~/domain/workflows/reviews/reviews.server";

/** Everything that the shop holds about a customer, as they see it on their own pages. */
export async function exportCustomerData(customer: Customer): Promise<object> {
  const favorites = await listFavorites(customer.id);
  return {
    exportedAt: new Date().toISOString(),
    amountsIn: "halalas",
    profile: customer,
    googleAccounts: await googleAccountsOf(customer.id),
    addresses: await listAddresses(customer.id),
    favorites: favorites.map(({ id, name }) => ({ productId: id, name })),
    cart: (await getCart(customer.id)).lines.map(({ stock: _, ...line }) => line),
    orders: await allOrders(customer.id),
    contactMessages: await contactMessagesOf(customer.id),
    reminders: await listReminders(customer.id),
    consents: await consentHistory(customer.id),
    reviews: await reviewsBy(customer.id),
  };
}
