import { config } from "~/.server/config";
import type { RouteArgs } from "~/.server/http/connection";
import { localized } from "~/.server/http/i18n";
import { currentToast } from "~/.server/http/toast";
import type { ShellData } from "~/components/layout/shell-data";
import { hasGoogle } from "~/domain/customers/google.server";
import { connectedMethods } from "~/domain/payments/gateways.server";
import { publicSettings } from "~/domain/settings/settings";
import { getSettings } from "~/domain/settings/settings.server";
import { dayOf } from "~/domain/time/riyadh";

/** What the shop's pages and the back office's both need. */
export async function commonShellData(
  args: RouteArgs,
): Promise<Omit<ShellData, "categories" | "occasions" | "cities">> {
  return {
    origin: new URL(args.request.url).origin,
    today: dayOf(new Date()),
    isDemo: config().DEMO,
    gateways: connectedMethods(),
    hasGoogle: hasGoogle(),
    shop: localized(args, publicSettings(await getSettings())),
    toast: currentToast(args),
  };
}
