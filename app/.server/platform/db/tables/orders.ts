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
      branchId: number | null;
      slotId: number;
      day: string;
      starts: number;
      ends: number;
      paymentMethod: PaymentMethodColumn | "none";
      paymentStatus: "unpaid" | "paid" | "refunded";
      /** When it lapses, while a payment is awaited. */
      payBy: Instant | null;
      /** Opens its gateway's page with no sign-in. */
      payToken: string | null;
      /** How much of the total has gone back. */
      refunded: Generated<number>;
      receiptId: string | null;
      /** A photo of the finished arrangement. */
      photoId: string | null;
      substitution: Generated<"allow" | "ask" | "cancel">;
      preparationMinutes: Generated<number>;
      couponId: number | null;
      couponCode: string | null;
      subtotal: number;
      discount: number;
      deliveryFee: number;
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
    };
  orderLines: Identified &
    PersonalizationColumns &
    BilingualColumns<"name"> & {
      orderId: number;
      productId: number;
      variantId: number;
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
      | "declineSettled";
    status: StatusColumn;
    staffId: number | null;
    actor: "customer" | "recipient" | "shop" | "deadline";
    at: Instant;
  };
}
