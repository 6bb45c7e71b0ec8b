import { CalendarDays, Gift } from "lucide-react";
import type { ReactNode } from "react";
import { localized } from "~/.server/web/i18n";
import { submitGiftAddress } from "~/.server/web/screens/gift-delivery";
import { OrderAddressForm } from "~/components/addresses/order-address-form";
import { useDraft } from "~/components/forms/use-draft";
import { useDetour } from "~/components/layout/detour";
import type { PageHandle } from "~/components/layout/page-handle";
import { PageMeta } from "~/components/layout/page-meta";
import { useSaveKey } from "~/components/layout/shell-data";
import { EmptyState } from "~/components/ui/empty-state";
import { Form, HiddenFields, Link } from "~/components/ui/navigation";
import { Notice } from "~/components/ui/notice";
import type { MapServices } from "~/domain/map/picker";
import { mapServices } from "~/domain/map/places.server";
import { recipientPath } from "~/domain/orders/gifts/gift";
import { type Invitation, isArrangeable } from "~/domain/orders/gifts/recipient-view";
import { formatInstant, formatWindow } from "~/domain/shared/format";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/receive";
import { invitationAt } from "./invitation.server";
import "~/components/gifts/gifts.css";

export const handle: PageHandle<Invitation> = {
  i18n: ["problems", "account", "checkout", "map"],
  typedForm: ({ takesAddress }) => takesAddress && "address",
};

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
  const { addressDueAt, isTimeMissed, takesAddress, isDeclineAsked } = loaderData;
  const detour = useDetour();
  const hasDraft = useDraft("address") !== undefined;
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
        {t(`recipient.state.${state}`)}{" "}
        {addressDueAt && !isTimeMissed && t("recipient.dueBy", { time: formatInstant(t, addressDueAt) })}
      </Notice>
      {isDeclineAsked && <Notice tone="waiting">{t("recipient.declineAsked")}</Notice>}
      {state !== "calledOff" && (
        <div className="card spread">
          <p className="with-icon">
            <CalendarDays size={20} />
            {isTimeMissed ? t("recipient.timeMissed") : formatWindow(t, window)}
          </p>
          {isArrangeable(loaderData) && (
            <Form action="/detour">
              <HiddenFields values={{ next: `${path}/when` }} />
              <button type="submit" className="text-button" {...detour("/detour", { next: `${path}/when` })}>
                {t("recipient.reschedule")}
              </button>
            </Form>
          )}
        </div>
      )}
      {state === "needsAddress" && (
        <section className="card stack tight">
          <h2>{t("recipient.where")}</h2>
          {form}
        </section>
      )}
      {state === "hasAddress" && !takesAddress && <p className="muted">{t("problems.addressLocked")}</p>}
      {state === "hasAddress" && takesAddress && (
        <details key={saveKey} className="card" open={actionData !== undefined || hasDraft} suppressHydrationWarning>
          <summary className="text-button">{t("recipient.replaceAddress")}</summary>
          {form}
        </details>
      )}
      {isArrangeable(loaderData) && !isDeclineAsked && (
        <Link className="text-button" to={`${path}/decline`}>
          {t("recipient.decline")}
        </Link>
      )}
    </div>
  );
}
