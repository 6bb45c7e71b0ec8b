import { config } from "~/.server/platform/config";
import type { ShellData } from "~/components/layout/shell-data";
import { SHARED_FORM_KEY } from "~/components/ui/navigation";
import { hasGoogle } from "~/domain/customers/google.server";
import { channelStates } from "~/domain/messages/channels.server";
import { connectedMethods, instalmentOffers } from "~/domain/orders/payments/gateways.server";
import type { Settings } from "~/domain/settings/settings";
import { publicSettings } from "~/domain/settings/settings";
import { newSecret } from "~/domain/shared/secrets.server";
import { dayOf } from "~/domain/shared/time";
import type { RouteArgs } from "../connection";
import { connectionContext } from "../connection";
import { currentDraft } from "../drafts";
import { localized } from "../i18n";
import { currentToast } from "../toast";

/** What the shop's pages and the back office's both need. */
export async function commonShellData(
  args: RouteArgs,
  settings: Settings,
): Promise<Omit<ShellData, "categories" | "occasions" | "cities">> {
  return {
    origin: new URL(args.request.url).origin,
    today: dayOf(new Date()),
    isDemo: config().DEMO,
    gateways: connectedMethods(),
    instalments: instalmentOffers(),
    codeChannel: channelStates().sms,
    hasGoogle: hasGoogle(),
    shop: localized(args, publicSettings(settings)),
    toast: currentToast(args),
    formKey: args.context.get(connectionContext).isShared ? SHARED_FORM_KEY : newSecret(),
    draft: await currentDraft(args),
  };
}
