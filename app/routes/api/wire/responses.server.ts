import type { TaggedBody } from "~/.server/web/catalogue-bodies";
import { catalogueBody, isKnownTo, tagged } from "~/.server/web/catalogue-bodies";
import type { RouteArgs } from "~/.server/web/connection";
import { refusalMessage } from "~/.server/web/forms";
import { translator } from "~/.server/web/i18n";
import type { ApiFailure } from "~/.server/web/respond";
import { MINUTES_PER_DAY, minuteOf } from "~/domain/shared/time";
import { bracketName } from "./brackets";
import type { Endpoint, WireNames } from "./endpoint";
import { type Refused, statusOf } from "./failure";

const NEVER_KEPT = { "Cache-Control": "private, no-store" };

export async function successResponse(
  args: RouteArgs,
  endpoint: Endpoint,
  call: () => Promise<object>,
): Promise<Response> {
  const { message = "done", cacheable } = endpoint;
  const toJson = (reply: object): string =>
    JSON.stringify({ success: true, message: translator(args)(`api.${message}`), ...reply });
  if (cacheable === "untilChanged") return revalidated(args, await catalogueBody(args, () => call().then(toJson)));

  const reply = await call();
  if (reply instanceof Response) return cacheable ? revalidated(args, tagged(await reply.text())) : reply;
  return cacheable ? revalidated(args, tagged(toJson(reply))) : sendJson(toJson(reply), 200, NEVER_KEPT);
}

export function failureResponse(args: RouteArgs, { refusals }: Refused, names: WireNames = {}): Response {
  const errors: ApiFailure["errors"] = {};
  for (const refusal of refusals) {
    const field = wireName(refusal.field ?? names[refusal.code], names);
    if (field) errors[field] = [...(errors[field] ?? []), refusalMessage(args, refusal)];
  }
  const [first] = refusals;
  const failure: ApiFailure = { success: false, message: refusalMessage(args, first), code: first.code, errors };
  const status = statusOf({ ...first, field: Object.keys(errors)[0] });

  const response = sendJson(JSON.stringify(failure), status, NEVER_KEPT);
  if (status === 401) response.headers.set("WWW-Authenticate", "Bearer");
  if (first.details?.minutes) response.headers.set("Retry-After", String(first.details.minutes * 60));
  return response;
}

/** `items.0.productId` becomes `items[0][product_id]`. A whole path may also be named at once. */
function wireName(field: string | undefined, names: WireNames): string | undefined {
  return field && (names[field] ?? bracketName(field.split(".").map((key) => names[key] ?? key)));
}

function revalidated({ request }: RouteArgs, body: TaggedBody): Response {
  // Kept for a minute, but not past midnight, when a sale may start or end.
  const now = new Date();
  const seconds = minuteOf(now) === MINUTES_PER_DAY - 1 ? 59 - now.getUTCSeconds() : 60;
  const headers = {
    "Cache-Control": `public, max-age=${seconds}`,
    Vary: "Accept-Language, Accept-Encoding",
    // Weak, because compression changes the bytes.
    ETag: `W/${body.tag}`,
  };
  return isKnownTo(request, body) ? new Response(null, { status: 304, headers }) : sendJson(body.text, 200, headers);
}

function sendJson(json: string, status: number, headers: Record<string, string>): Response {
  // Without the charset, some phones' HTTP clients read Arabic as Latin-1.
  const content = { "Content-Type": "application/json; charset=utf-8", "Content-Length": `${Buffer.byteLength(json)}` };
  return new Response(json, { status, headers: { ...content, ...headers } });
}
