import type { RouteArgs } from "~/.server/web/connection";
import { found } from "~/.server/web/respond";
import type { GiftAccess } from "~/.server/web/screens/gift-delivery";
import { recipientDevice } from "~/.server/web/screens/gift-delivery";
import { recipientPath } from "~/domain/orders/gifts/gift";
import type { Invitation } from "~/domain/orders/gifts/recipient-view";
import { findInvitation } from "~/domain/orders/gifts/recipient-view.server";

export async function invitationAt(
  args: RouteArgs & { params: { token: string } },
): Promise<GiftAccess & { invitation: Invitation }> {
  const { token } = args.params;
  return {
    ...found(await findInvitation(token, await recipientDevice(args))),
    party: "recipient",
    back: recipientPath(token),
  };
}
