import type { PostalAddress } from "../addresses/address";
import type { Totals } from "../cart/totals";
import type { DeliveryType } from "../checkout/choices";
import type { DeliveryWindow } from "../delivery/schedule";
import type { PictureKey } from "../media/pictures";
import type { Halalas } from "../money/halalas";
import type { PaymentMethod, PaymentStatus } from "../payments/methods";
import type { Bilingual } from "../text/locale";
import type { Status } from "./status";

export interface OrderLine {
  id: number;
  productId: number;
  name: Bilingual;
  picture: PictureKey | null;
  price: Halalas;
  quantity: number;
}

/** An order as its buyer may see it. */
export interface Order {
  id: number;
  status: Status;
  placedAt: string;
  deliveryType: DeliveryType;
  place: Bilingual;
  address?: PostalAddress;
  window: DeliveryWindow;
  paymentMethod: PaymentMethod | "none";
  paymentStatus: PaymentStatus;
  couponCode: string | null;
  totals: Totals;
  lines: OrderLine[];
  /** Oldest first. */
  history: { status: Status; at: string }[];
}
