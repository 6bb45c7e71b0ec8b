import { isbot } from "isbot";
import { campaignTag, REMINDER_CAMPAIGN } from "~/domain/counts/campaign";
import { tally } from "~/domain/counts/counts.server";
import type { RouteArgs } from "./connection";
import { campaignCookie } from "./cookies";

/** The tag of the last tagged link that this browser followed. */
export function campaignOf({ request }: RouteArgs): string | undefined {
  const kept = campaignCookie.read(request.headers.get("Cookie")) ?? "";
  return kept === REMINDER_CAMPAIGN ? kept : campaignTag(kept) || undefined;
}

/** Link previews and crawlers are not counted. */
export function countReminderOpened({ request }: RouteArgs): void {
  if (!isbot(request.headers.get("User-Agent"))) tally("remindersOpened");
}
