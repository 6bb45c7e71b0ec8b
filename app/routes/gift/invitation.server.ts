import { found } from "~/.server/web/respond";
import type { GiftAccess } from "~/.server/web/screens/gift-delivery";
import { recipientPath } from "~/domain/orders/gifts/gift";
import type { Invitation } from "~/domain/orders/gifts/recipient-view";
import { findInvitation } from "~/domain/orders/gifts/recipient-view.server";

export async function invitationAt({
  params,
}: {
  params: { token: string };
}): Promise<GiftAccess & { invitation: Invitation }> {
  return { ...found(await findInvitation(params.token)), party: "recipient", back: recipientPath(params.token) };
}
