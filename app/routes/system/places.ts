import { queryOf } from "~/.server/http/respond";
import { DEFAULT_VIEW, parsePoint } from "~/domain/map/geometry";
import type { Findings } from "~/domain/map/picker";
import { namePoint, searchPlaces } from "~/domain/map/places.server";
import { readSearchText } from "~/domain/map/search-text";
import { askerOf } from "../account/map-step.server";
import type { Route } from "./+types/places";

/** `?q=` takes whatever the search box does: words find places, favouring those `near=` a point; a point is named. */
export async function loader(args: Route.LoaderArgs): Promise<Response> {
  const findings = await lookUp(args);
  return Response.json(findings, {
    status: findings.notice === "tooManyLookups" ? 429 : 200,
    headers: { "Cache-Control": "no-store", "X-Robots-Tag": "noindex" },
  });
}

async function lookUp(args: Route.LoaderArgs): Promise<Findings> {
  const query = queryOf(args);
  const text = readSearchText(query.get("q") ?? "");
  if (text.kind === "unusable") return { places: [], notice: text.problem };
  if (text.kind === "point") return namePoint(askerOf(args), text.point);
  return searchPlaces(askerOf(args), text.words, parsePoint(query.get("near") ?? "") ?? DEFAULT_VIEW.centre);
}
