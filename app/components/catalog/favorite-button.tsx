import { Heart } from "lucide-react";
import type { ReactNode } from "react";
import { useFetcher } from "react-router";
import { useDetour } from "~/components/layout/detour";
import { useHere } from "~/i18n/use-locale";
import { useTranslation } from "~/i18n/use-translation";
import { useShell } from "../layout/shell-data";
import { Form, HiddenFields } from "../ui/navigation";
import { useHydrated } from "../ui/use-hydrated";
import { useFavoriteIds } from "./use-favorite-ids";

interface FavoriteButtonProps {
  product: { id: number; name: string };
  /** The element to come back to when the page reloads, so that the shopper keeps their place. */
  anchor?: string;
}

export function FavoriteButton({ product: { id, name }, anchor }: FavoriteButtonProps): ReactNode {
  const { t } = useTranslation();
  const fetcher = useFetcher({ key: `favorite-${id}` });
  const isFavorite = useFavoriteIds().has(id);
  const here = useHere();
  const { customer } = useShell();
  // A visitor leaves the page to sign in.
  const staysPut = useHydrated() && customer !== undefined;
  const next = !staysPut && anchor ? `${here}#${anchor}` : here;
  const values = { productId: id, favorite: isFavorite ? 0 : 1, next };
  const detour = useDetour();
  return (
    <Form className="favorite" action="/wishlist" fetcher={fetcher} preventScrollReset={staysPut}>
      <HiddenFields values={values} />
      <button
        type="submit"
        className="icon-button"
        aria-label={t("favorites.heart", { name })}
        aria-pressed={isFavorite}
        {...(!staysPut && detour("/wishlist", values))}
      >
        <Heart size={20} />
      </button>
    </Form>
  );
}
