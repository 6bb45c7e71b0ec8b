import type { ReactNode } from "react";
import { readBody } from "~/.server/web/body";
import { countParam, idParam, pathAndQuery, stayOn } from "~/.server/web/respond";
import { type Outbox, OutboxPage } from "~/components/admin/outbox-page";
import { channelStates } from "~/domain/messages/channels.server";
import { dismissFailures, listFailures, retryFailures } from "~/domain/workflows/messages/failures.server";
import type { Route } from "./+types/outbox";

export async function loader(args: Route.LoaderArgs): Promise<Outbox> {
  return { states: channelStates(), ...(await listFailures(countParam(args, "page") ?? 1)) };
}

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { fields } = await readBody(args);
  const isRetry = fields.has("retry");
  const which = String(fields.get(isRetry ? "retry" : "dismiss"));
  await (isRetry ? retryFailures : dismissFailures)(which === "all" ? which : idParam(which));
  return stayOn(args, pathAndQuery(args.request), { toast: isRetry ? "admin.outbox.retrying" : "admin.saved" });
}

export default function OutboxRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return <OutboxPage {...loaderData} />;
}
