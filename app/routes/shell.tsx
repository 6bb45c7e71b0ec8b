import type { ReactNode } from "react";
import { Outlet, type ShouldRevalidateFunction } from "react-router";
import { chosenCity, wantedDay } from "~/.server/web/city";
import { localized } from "~/.server/web/i18n";
import { oldAddressMiddleware } from "~/.server/web/old-addresses";
import { commonShellData } from "~/.server/web/screens/shell-data";
import { optionalSession, sessionMiddleware } from "~/.server/web/session";
import { toastMiddleware } from "~/.server/web/toast";
import type { ShellData } from "~/components/layout/shell-data";
import { Shell } from "~/components/shell/shell";
import { countCartItems } from "~/domain/cart/cart.server";
import { firstName } from "~/domain/customers/customer";
import { favoriteProductIds } from "~/domain/favorites/favorites.server";
import { storefront } from "~/domain/workflows/storefront.server";
import type { Route } from "./+types/shell";

// Here and not in the root, so that a picture's request neither looks up a session nor uses up a toast.
export const middleware: Route.MiddlewareFunction[] = [oldAddressMiddleware, sessionMiddleware, toastMiddleware];

/** A refusal in the cart or at checkout can mean that another tab has changed the cart, and so its badge. */
export const shouldRevalidate: ShouldRevalidateFunction = ({ formAction = "", defaultShouldRevalidate }) =>
  defaultShouldRevalidate || /^(\/ar)?\/(cart|checkout)\b/.test(formAction);

export async function loader(args: Route.LoaderArgs): Promise<ShellData> {
  const customer = optionalSession(args)?.customer;
  const { settings, cities, categories, occasions, hasOffers, emptyPages } = await storefront();
  const shopping = localized(args, {
    categories,
    hasOffers,
    emptyPages,
    occasions: occasions.map(({ id, name }) => ({ id, name })),
    cities,
    city: chosenCity(args, cities),
    wantedDay: wantedDay(args.request.headers.get("Cookie")),
    customer: customer && {
      firstName: firstName(customer.name),
      avatar: customer.avatar,
      cartCount: await countCartItems(customer.id),
      favoriteIds: await favoriteProductIds(customer.id),
    },
  });
  return { ...(await commonShellData(args, settings)), ...shopping };
}

export default function ShellRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return (
    <Shell data={loaderData}>
      <Outlet />
    </Shell>
  );
}
