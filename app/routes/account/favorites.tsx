import type { ReactNode } from "react";
import { Wishlist } from "~/components/account/wishlist";
import type { Route } from "./+types/favorites";

export { changeFavorites as action, loadFavorites as loader } from "~/.server/web/screens/favorites";

export default function Favorites({ loaderData }: Route.ComponentProps): ReactNode {
  return <Wishlist products={loaderData} />;
}
