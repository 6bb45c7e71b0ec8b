import type { Company } from "~/domain/shared/parties";
import type { OrderMethod } from "~/domain/shared/payment-methods";
import type { Bilingual } from "~/i18n/locale";
import type { LineAddon } from "../addons/addon";
import type { PostalAddress } from "../addresses/address";
import type { Totals } from "../cart/totals";
import type { Branch, DeliveryType } from "../delivery/places";
import type { PictureKey } from "../media/pictures";
import type { Personalization } from "../personalization/personalization";
import type { Halalas } from "../shared/money";
import type { PaymentStatus } from "../shared/payment-methods";
import type { DeliveryWindow } from "../shared/time";
import type { Gift } from "./gifts/gift";
import type { Actor, Status } from "./status";

export interface OrderLine {
  id: number;
  /** Both are null on a custom line, which staff named and priced. */
  productId: number | null;
  variantId: number | null;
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
  paymentMethod: OrderMethod;
  paymentStatus: PaymentStatus;
  /** When it lapses, while a payment is awaited. */
  payBy: string | null;
  /** Leads to the gateway's page, while a payment there is awaited. */
  payToken: string | null;
  /** How much of the total has been paid. */
  paid: Halalas;
  /** Opens the page of its payment link, while that asks for anything. */
  linkToken: string | null;
  proposal?: Proposal;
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

export const STAFF_SOURCES = ["phone", "whatsapp", "social", "counter"] as const;
/** Where an order came from. */
export type Source = "web" | "app" | (typeof STAFF_SOURCES)[number];

/** A substitute for a missing flower, for the buyer to answer. */
export interface Proposal {
  token: string;
  text: string;
  photoId: string;
  answer: "accepted" | "declined" | null;
}

export const proposalPath = (token: string): string => `/proposal/${token}`;
