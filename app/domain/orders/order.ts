import type { Company } from "~/domain/shared/parties";
import type { Bilingual } from "~/i18n/locale";
import type { LineAddon } from "../addons/addon";
import type { PostalAddress } from "../addresses/address";
import type { Totals } from "../cart/totals";
import type { Branch, DeliveryType } from "../delivery/places";
import type { PictureKey } from "../media/pictures";
import type { Personalization } from "../personalization/personalization";
import type { Halalas } from "../shared/money";
import type { PaymentMethod, PaymentStatus } from "../shared/payment-methods";
import type { DeliveryWindow } from "../shared/time";
import type { Gift } from "./gifts/gift";
import type { Actor, Status } from "./status";

export interface OrderLine {
  id: number;
  productId: number;
  variantId: number;
  /** The product's, with its variant's. */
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
  /** The company that its tax invoice is made out to. */
  company?: Company;
  totals: Totals;
  lines: OrderLine[];
  /** Oldest first. */
  history: { status: Status; actor: Actor; at: string }[];
}

export interface OrderWithBranch extends Order {
  branch?: Branch;
}

export const SUBSTITUTIONS = ["allow", "ask", "cancel"] as const;

/** What the florist should do if a flower is unavailable. */
export type Substitution = (typeof SUBSTITUTIONS)[number];
