import type { LineAddon } from "../addons/addon";
import type { PostalAddress } from "../addresses/address";
import type { Totals } from "../cart/totals";
import type { DeliveryType, Substitution } from "../checkout/choices";
import type { Branch } from "../delivery/places";
import type { DeliveryWindow } from "../delivery/schedule";
import type { Gift } from "../gifts/gift";
import type { PictureKey } from "../media/pictures";
import type { Halalas } from "../money/halalas";
import type { PaymentMethod, PaymentStatus } from "../payments/methods";
import type { Personalization } from "../personalization/personalization";
import type { Bilingual } from "../text/locale";
import type { Actor, Status } from "./status";

export interface OrderLine {
  id: number;
  productId: number;
  name: Bilingual;
  picture: PictureKey | null;
  price: Halalas;
  quantity: number;
  personalization: Personalization;
  addons: LineAddon[];
  /** Opens the line's card; only a personalised line has one. */
  giftToken?: string;
}

/** An order as its buyer may see it. */
export interface Order {
  id: number;
  status: Status;
  placedAt: string;
  deliveryType: DeliveryType;
  place: Bilingual;
  /** Where it is picked up. */
  branchId: number | null;
  /** Only one that the buyer gave. */
  address?: PostalAddress;
  gift?: Gift;
  substitution: Substitution;
  window: DeliveryWindow;
  paymentMethod: PaymentMethod | "none";
  paymentStatus: PaymentStatus;
  /** When it lapses, while a payment is awaited. */
  payBy: string | null;
  /** Leads to the gateway's page, while a payment there is awaited. */
  payToken: string | null;
  /** How much of the total has gone back. */
  refunded: Halalas;
  receiptId: string | null;
  /** A photo of the finished arrangement. */
  photoId: string | null;
  couponCode: string | null;
  totals: Totals;
  lines: OrderLine[];
  /** Oldest first. */
  history: { status: Status; actor: Actor; at: string }[];
}

export interface OrderWithBranch extends Order {
  branch?: Branch;
}
