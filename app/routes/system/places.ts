import { queryOf } from "~/.server/web/respond";
import { requesterOf } from "~/.server/web/screens/map-form";
import { DEFAULT_VIEW, parsePoint } from "~/domain/map/geometry";
import type { PlaceResults } from "~/domain/map/picker";
import { namePoint, searchPlaces } from "~/domain/map/places.server";
import { readSearchText } from "~/domain/map/search-text";
import type { Route } from "./+types/places";

/** `?q=` takes whatever the search box does: words find places, favouring those `near=` a point; a point is named. */
export async function loader(args: Route.LoaderArgs): Promise<Response> {
  const results = await lookUp(args);
  return Response.json(results, {
    status: results.notice === "tooManyLookups" ? 429 : 200,
    headers: { "Cache-Control": "no-store", "X-Robots-Tag": "noindex" },
  });
}

async function lookUp(args: Route.LoaderArgs): Promise<PlaceResults> {
  const query = queryOf(args);
  const text = readSearchText(query.get("q") ?? "");
  if (text.kind === "unusable") return { places: [], notice: text.problem };
  if (text.kind === "point") return namePoint(requesterOf(args), text.point);
  return searchPlaces(requesterOf(args), text.words, parsePoint(query.get("near") ?? "") ?? DEFAULT_VIEW.centre);
}
