export interface Recipient {
  name: string;
  phone: string;
  /** Keeps the buyer's name and phone from the recipient and the driver. */
  anonymous: boolean;
}

/** An order's gift details, as its buyer may see them. The address that a recipient gave is never among them. */
export interface Gift extends Recipient {
  /** Opens the recipient's page; null when the buyer gave the address at checkout. */
  token: string | null;
  /** `manual` when the shop cannot send SMS, or the message failed. */
  linkState: "unsent" | "sent" | "capped" | "manual";
  /** When the address is needed by; null once one has come. */
  addressDueAt: string | null;
  isOverdue: boolean;
  /** When the recipient asked to decline it, until staff have dealt with that. */
  declineAskedAt: string | null;
}

/** Whether the address link reaches the recipient only if the buyer passes it on. */
export function buyerMustForward(linkState: Gift["linkState"]): boolean {
  return linkState === "manual" || linkState === "capped";
}

/** Where a recipient gives their address. It reveals nothing of the gift. */
export const recipientPath = (token: string): string => `/receive/${token}`;

/** What the QR code on a printed card opens. */
export const giftPath = (token: string): string => `/gift/${token}`;

/** A QR code as the SVG path of its dark squares, on a grid `size` wide that includes the quiet zone. */
export interface QrCode {
  size: number;
  path: string;
}
