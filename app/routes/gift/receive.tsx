import { CalendarDays, Gift } from "lucide-react";
import type { ReactNode } from "react";
import { localized } from "~/.server/web/i18n";
import { submitGiftAddress } from "~/.server/web/screens/gift-delivery";
import { OrderAddressForm } from "~/components/addresses/order-address-form";
import type { PageHandle } from "~/components/layout/page-handle";
import { PageMeta } from "~/components/layout/page-meta";
import { useSaveKey } from "~/components/layout/shell-data";
import { EmptyState } from "~/components/ui/empty-state";
import { Link } from "~/components/ui/navigation";
import { Notice } from "~/components/ui/notice";
import type { MapServices } from "~/domain/map/picker";
import { mapServices } from "~/domain/map/places.server";
import { recipientPath } from "~/domain/orders/gifts/gift";
import { type Invitation, isArrangeable } from "~/domain/orders/gifts/recipient-view";
import { formatWindow } from "~/domain/shared/format";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/receive";
import { invitationAt } from "./invitation.server";
import "~/components/gifts/gifts.css";

export const handle: PageHandle = { i18n: ["problems", "account", "checkout", "map"] };

export { alwaysRevalidate as shouldRevalidate } from "~/components/forms/revalidation";

export async function loader(args: Route.LoaderArgs): Promise<Localized<Invitation> & { map: MapServices }> {
  return { ...localized(args, (await invitationAt(args)).invitation), map: mapServices() };
}

export async function action(args: Route.ActionArgs): ReturnType<typeof submitGiftAddress> {
  return submitGiftAddress(args, await invitationAt(args));
}

export default function Receive({ loaderData, actionData, params }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const { recipientName: name, recipientPhone, sender, city, window, state, map } = loaderData;
  const path = recipientPath(params.token);
  const saveKey = useSaveKey();
  const form = (
    <OrderAddressForm key={saveKey} city={city} phone={recipientPhone} asksPhone map={map} lastResult={actionData} />
  );

  return (
    <div className="container page narrow stack gift-welcome">
      <PageMeta title={t("recipient.title")} unlisted />
      <EmptyState
        heading="h1"
        icon={Gift}
        title={t("recipient.greeting", { name })}
        text={sender ? t("recipient.fromSender", { sender }) : t("recipient.fromSomeone")}
      />
      <Notice tone={state === "needsAddress" || state === "calledOff" ? "info" : "good"}>
        {t(`recipient.state.${state}`)}
      </Notice>
      {state !== "calledOff" && (
        <div className="card spread">
          <p className="with-icon">
            <CalendarDays size={20} />
            {formatWindow(t, window)}
          </p>
          {isArrangeable(loaderData) && (
            <Link className="text-button" to={`${path}/when`}>
              {t("recipient.reschedule")}
            </Link>
          )}
        </div>
      )}
      {state === "needsAddress" && (
        <section className="card stack tight">
          <h2>{t("recipient.where")}</h2>
          {form}
        </section>
      )}
      {state === "hasAddress" && (
        <details key={saveKey} className="card" open={actionData !== undefined} suppressHydrationWarning>
          <summary className="text-button">{t("recipient.replaceAddress")}</summary>
          {form}
        </details>
      )}
      {isArrangeable(loaderData) && (
        <Link className="text-button" to={`${path}/decline`}>
          {t("recipient.decline")}
        </Link>
      )}
    </div>
  );
}
