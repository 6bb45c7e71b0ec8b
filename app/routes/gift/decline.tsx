import type { ReactNode } from "react";
import { redirectTo } from "~/.server/web/respond";
import { Confirmation } from "~/components/forms/confirmation";
import { declineGift } from "~/domain/orders/gifts/arrange-delivery.server";
import { isArrangeable } from "~/domain/orders/gifts/recipient-view";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/decline";
import { invitationAt } from "./invitation.server";

export async function loader(args: Route.LoaderArgs): Promise<{ back: string; isAccepted: boolean }> {
  const { invitation, back } = await invitationAt(args);
  if (!isArrangeable(invitation)) throw redirectTo(args, back);
  return { back, isAccepted: invitation.isAccepted };
}

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { orderId, back } = await invitationAt(args);
  // Whether it was in time or not, the recipient's page says how things now stand.
  await declineGift(orderId);
  return redirectTo(args, back);
}

export default function Decline({ loaderData }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="container page narrow">
      <Confirmation
        question={t("recipient.declineQuestion")}
        confirm={t("recipient.decline")}
        back={{ to: loaderData.back, label: t("recipient.keep") }}
      >
        <p className="muted">{t(loaderData.isAccepted ? "recipient.declineLateText" : "recipient.declineText")}</p>
      </Confirmation>
    </div>
  );
}
