import type { ReactNode } from "react";
import { Wishlist } from "~/components/account/wishlist";
import type { PageHandle } from "~/components/layout/page-handle";
import type { Route } from "./+types/wishlist";

export const handle: PageHandle = { i18n: ["account"], robots: "disallow" };

export { changeFavorites as action, loadFavorites as loader } from "~/.server/web/screens/favorites";

export default function WishlistRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return (
    <div className="container page stack">
      <Wishlist products={loaderData} />
    </div>
  );
}
