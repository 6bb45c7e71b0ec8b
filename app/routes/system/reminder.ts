import { countReminderOpened } from "~/.server/web/campaign";
import { campaignCookie, cityCookie, dayCookie, reminderCookie } from "~/.server/web/cookies";
import { redirectTo } from "~/.server/web/respond";
import { REMINDER_CAMPAIGN } from "~/domain/counts/campaign";
import { parseBookableDay } from "~/domain/delivery/schedule";
import { reminderOfToken } from "~/domain/workflows/reminders/links.server";
import type { Route } from "./+types/reminder";

/** A reminder's link. It changes only this browser's own choices, so a link preview does no harm. */
export async function loader(args: Route.LoaderArgs): Promise<Response> {
  const reminder = await reminderOfToken(args.params.token);
  if (!reminder) return redirectTo(args, "/products");
  countReminderOpened(args);

  const { id, day, cityId, occasionId } = reminder;
  const isBookable = "value" in parseBookableDay(day, new Date());
  const headers = new Headers({ "Cache-Control": "no-store" });
  const cookies = [
    campaignCookie.write(REMINDER_CAMPAIGN),
    reminderCookie.write(String(id)),
    isBookable && dayCookie.write(day),
    cityId && cityCookie.write(String(cityId)),
  ];
  for (const cookie of cookies) if (cookie) headers.append("Set-Cookie", cookie);
  return redirectTo(args, occasionId ? `/catalogs/${occasionId}` : "/products", { headers });
}
