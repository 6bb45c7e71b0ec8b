import type { ReactNode } from "react";
import { Wishlist } from "~/components/account/wishlist";
import type { Route } from "./+types/wishlist";

export { changeFavorites as action, loadFavorites as loader } from "./favorites.server";

export default function WishlistRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return (
    <div className="container page stack">
      <Wishlist products={loaderData} />
    </div>
  );
}
