import { useFetchers } from "react-router";
import { useShell } from "../layout/shell-data";

/** The customer's favourites, with the presses that are still on their way already counted. */
export function useFavoriteIds(): Set<number> {
  const { customer } = useShell();
  const ids = new Set(customer?.favoriteIds);
  const fetchers = useFetchers();
  for (const { formData } of fetchers) {
    if (!customer || !formData?.has("favorite")) continue;
    const id = Number(formData.get("productId"));
    if (formData.get("favorite") === "1") ids.add(id);
    else ids.delete(id);
  }
  return ids;
}
