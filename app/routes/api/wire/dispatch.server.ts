import { matchPath } from "react-router";
import { isOutage } from "~/.server/platform/outage";
import { connectionContext, type RouteArgs } from "~/.server/web/connection";
import type { Session } from "~/domain/customers/profile.server";
import { refuse } from "~/domain/shared/result";
import { bearerSession } from "./bearer.server";
import type { Endpoint } from "./endpoint";
import { Refused, raise } from "./failure";
import { readFields } from "./read-fields.server";
import { failureResponse, successResponse } from "./responses.server";

type Fields = Record<string, unknown>;

interface Match {
  endpoint: Endpoint;
  params: Fields;
}

export async function dispatch(endpoints: Endpoint[], args: RouteArgs): Promise<Response> {
  const matches = endpointsAt(endpoints, new URL(args.request.url).pathname);
  if (matches.length === 0) return failureResponse(args, new Refused(refuse("unknownCall")));
  const match = matches.find(({ endpoint }) => methodsOf(endpoint).includes(args.request.method));
  if (!match) {
    const response = failureResponse(args, new Refused(refuse("methodNotAllowed")));
    response.headers.set("Allow", matches.flatMap(({ endpoint }) => methodsOf(endpoint)).join(", "));
    return response;
  }

  try {
    return await successResponse(args, match.endpoint, () => call(args, match));
  } catch (error) {
    if (error instanceof Refused) return failureResponse(args, error, match.endpoint.names);
    args.context.get(connectionContext).log.error({ err: error }, "A request failed");
    return failureResponse(args, new Refused(refuse(isOutage(error) ? "unavailable" : "fault")));
  }
}

const methodsOf = ({ method }: Endpoint): string[] => (method === "GET" ? ["GET", "HEAD"] : [method]);

/** A path that is spelt out wins, so `/cart/add` is never the cart of a user called "add". */
function endpointsAt(endpoints: Endpoint[], pathname: string): Match[] {
  const matches = endpoints.flatMap((endpoint) => {
    const match = matchPath(`/api${endpoint.path}`, pathname);
    return match ? { endpoint, params: match.params } : [];
  });
  const spelledOut = matches.filter(({ endpoint }) => !endpoint.params);
  return spelledOut.length > 0 ? spelledOut : matches;
}

async function call(args: RouteArgs, { endpoint, params }: Match): Promise<object> {
  // The token comes first, so that nothing of a stranger's upload reaches the disk.
  const session = endpoint.isPrivate ? ((await bearerSession(args.request)) ?? raise("unauthenticated")) : undefined;
  const { origin, searchParams } = new URL(args.request.url);
  const query = Object.fromEntries(searchParams);
  const body = endpoint.method === "GET" ? {} : await readFields(args, endpoint.files);
  if (session) for (const fields of [params, query, body]) refuseOtherCustomer(session, fields);
  return endpoint.run({ args, origin, params, query, body }, session);
}

/** The token decides whose data it is. Apps send a `user_id` too, and one that disagrees is a mistake to report. */
function refuseOtherCustomer({ customer }: Session, { user_id: named }: Fields): void {
  if (named === undefined || named === "" || named === String(customer.id)) return;
  raise(typeof named === "string" && /^\d+$/.test(named) ? "otherCustomer" : "idInvalid", "user_id");
}
