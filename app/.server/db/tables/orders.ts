import type { Generated } from "kysely";
import type { BilingualColumns, Flag, Identified, Instant, Json, PostalAddressColumns } from "./columns";

export type PaymentMethodColumn = "cash";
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
  cartLines: Identified & { customerId: number; productId: number; quantity: number };
  checkoutDrafts: { customerId: number; key: string; choices: Json };
  orders: Identified &
    BilingualColumns<"place"> & {
      customerId: number;
      checkoutKey: string;
      status: StatusColumn;
      locale: "en" | "ar";
      buyerName: string | null;
      buyerPhone: string | null;
      deliveryType: "address" | "pickup";
      cityId: number;
      branchId: number | null;
      slotId: number;
      day: string;
      starts: number;
      ends: number;
      paymentMethod: PaymentMethodColumn | "none";
      paymentStatus: "unpaid" | "paid" | "refunded";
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
    };
  orderLines: Identified &
    BilingualColumns<"name"> & {
      orderId: number;
      productId: number;
      picture: string | null;
      price: number;
      quantity: number;
      tookStock: Flag;
    };
  orderAddresses: PostalAddressColumns & { orderId: number; givenBy: "buyer" | "recipient" };
  orderEvents: Identified & { orderId: number; status: StatusColumn; actor: string; at: Instant };
}
