import type { Generated } from "kysely";
import type { BilingualColumns, Flag, Identified, Instant, Json, PostalAddressColumns } from "./columns";
import type { PersonalizationColumns } from "./gifts";

export type PaymentMethodColumn = "card" | "tamara" | "tabby" | "cash" | "bank_transfer";
type StatusColumn = 0 | 1 | 2 | 3 | 4 | 5 | 6;

export interface OrderTables {
  coupons: Identified & {
    code: string;
    kind: "percent" | "fixed";
    value: number;
    minimum: Generated<number>;
    firstDay: string | null;
    lastDay: string | null;
    maxUses: number | null;
    maxUsesPerCustomer: number | null;
    uses: Generated<number>;
    hidden: Generated<Flag>;
  };
  carts: { customerId: number; couponId: number | null; updatedAt: Instant };
  cartLines: Identified &
    PersonalizationColumns & { customerId: number; productId: number; variantId: number; quantity: number };
  checkoutDrafts: {
    customerId: number;
    key: string;
    choices: Json;
    /** What the checkout page holds, as it was typed. */
    form: Json | null;
  };
  orders: Identified &
    BilingualColumns<"place"> & {
      customerId: number;
      checkoutKey: string;
      status: StatusColumn;
      locale: "en" | "ar";
      buyerName: string | null;
      buyerPhone: string | null;
      deliveryType: "gift" | "address" | "pickup";
      cityId: number;
      /** Where it is picked up. */
      branchId: number | null;
      /** Null only in a shop that had no branch. */
      fulfillingBranchId: number | null;
      /** Null in a city's default zone. */
      zoneId: number | null;
      driverId: number | null;
      source: Generated<"web" | "app" | "phone" | "whatsapp" | "social" | "counter">;
      /** A counter sale has none. */
      slotId: number | null;
      day: string;
      starts: number;
      ends: number;
      paymentMethod: PaymentMethodColumn | "terminal" | "none";
      /** `paid` from its first payment on, even when more is due. */
      paymentStatus: "unpaid" | "paid" | "refunded";
      /** When it lapses, while a payment is awaited. */
      payBy: Instant | null;
      /** Opens its gateway's page with no sign-in. */
      payToken: string | null;
      /** How much of the total has been paid. */
      paid: Generated<number>;
      /** What its payment link asks for, while it has one. */
      linkAmount: number | null;
      /** How much of the total has gone back. */
      refunded: Generated<number>;
      receiptId: string | null;
      /** A photo of the finished arrangement. */
      photoId: string | null;
      /** The driver's photo. It can show the address, so only staff see it. */
      proofId: string | null;
      substitution: Generated<"allow" | "ask" | "cancel">;
      preparationMinutes: Generated<number>;
      couponId: number | null;
      couponCode: string | null;
      subtotal: number;
      discount: number;
      deliveryFee: number;
      /** The part of `deliveryFee` that its slot added. */
      surcharge: Generated<number>;
      total: number;
      vat: number;
      vatPercent: number;
      placedAt: Instant;
      /** When its stock, slot and coupon use were given back. */
      releasedAt: Instant | null;
      /** `outdated` once the address or the time has changed since it was last printed. */
      printout: "current" | "outdated" | null;
      /** Stands for a deleted account's phone on an order with a coupon, so that the coupon's limit still holds. */
      phoneHash: string | null;
      /** The company that asked for a standard tax invoice. */
      company: Json | null;
      /** The tag of the link that last brought its buyer. */
      campaign: string | null;
    };
  orderLines: Identified &
    PersonalizationColumns &
    BilingualColumns<"name"> & {
      orderId: number;
      /** Both are null on a custom line. */
      productId: number | null;
      variantId: number | null;
      picture: string | null;
      price: number;
      quantity: number;
      tookStock: Flag;
      cardEn: string | null;
      cardAr: string | null;
      cardImage: string | null;
      /** Opens the line's card, message and video. */
      giftToken: string | null;
    };
  /** The latest substitute that staff proposed for an order. */
  proposals: { orderId: number; token: string; text: string; photoId: string; answer: "accepted" | "declined" | null };
  orderAddresses: PostalAddressColumns & { orderId: number; givenBy: "buyer" | "recipient" };
  orderEvents: Identified & {
    orderId: number;
    kind:
      | "status"
      | "paid"
      | "refund"
      | "method"
      | "address"
      | "slot"
      | "photo"
      | "message"
      | "noTransfer"
      | "undone"
      | "declineAsked"
      | "declineSettled"
      | "edited"
      | "recipient"
      | "note"
      | "overbooked"
      | "discount"
      | "linkSent"
      | "branch"
      | "driver"
      | "proposal"
      | "proposalAnswered";
    /** What someone typed. */
    note: string | null;
    details: Json | null;
    status: StatusColumn;
    staffId: number | null;
    actor: "customer" | "recipient" | "shop" | "deadline";
    at: Instant;
  };
}
