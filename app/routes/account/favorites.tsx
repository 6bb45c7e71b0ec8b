import type { ReactNode } from "react";
import { requireSession } from "~/.server/http/session";
import { Wishlist } from "~/components/account/wishlist";
import { loadFavorites } from "../shop/favorites.server";
import type { Route } from "./+types/favorites";

export { changeFavorites as action } from "../shop/favorites.server";

export function loader(args: Route.LoaderArgs): ReturnType<typeof loadFavorites> {
  requireSession(args);
  return loadFavorites(args);
}

export default function Favorites({ loaderData }: Route.ComponentProps): ReactNode {
  return <Wishlist products={loaderData} />;
}
