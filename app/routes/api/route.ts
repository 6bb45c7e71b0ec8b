import type { Route } from "./+types/route";
import { ENDPOINTS } from "./endpoints.server";
import { dispatch } from "./wire/dispatch.server";

// One route takes the whole API, so that a wrong path or method is answered in JSON like everything else.

export function loader(args: Route.LoaderArgs): Promise<Response> {
  return dispatch(ENDPOINTS, args);
}

export function action(args: Route.ActionArgs): Promise<Response> {
  return dispatch(ENDPOINTS, args);
}
