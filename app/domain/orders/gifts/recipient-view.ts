import type { Personalization } from "~/domain/personalization/personalization";
import type { DeliveryWindow } from "~/domain/shared/time";
import type { Bilingual } from "~/i18n/locale";

// All that a recipient's two links can ever show. Neither has a price or an address.

/** Behind the address link. It says nothing of what the gift is. */
export interface Invitation {
  recipientName: string;
  recipientPhone: string;
  /** Null when the gift is anonymous. */
  sender: string | null;
  city: Bilingual;
  window: DeliveryWindow;
  state: "needsAddress" | "hasAddress" | "outForDelivery" | "delivered" | "calledOff";
  /** When the address is needed by, until it has come. */
  addressDueAt: string | null;
  /** Its time came while it had no address, so `window` no longer holds. */
  isTimeMissed: boolean;
  /** Whether this reader may give or replace the address. */
  takesAddress: boolean;
  /** A decline is then only a request to staff. */
  isAccepted: boolean;
  isDeclineAsked: boolean;
}

/** Behind the QR code on the card. */
export interface GiftCard extends Personalization {
  sender: string | null;
}

/** Whether the address and the time can still change. */
export function isArrangeable({ state }: Pick<Invitation, "state">): boolean {
  return state === "needsAddress" || state === "hasAddress";
}
