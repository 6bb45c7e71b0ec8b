import type { Bilingual } from "~/i18n/locale";
import type { PictureKey } from "../media/pictures";
import type { Halalas } from "../shared/money";

export interface Addon {
  id: number;
  name: Bilingual;
  price: Halalas;
  picture: PictureKey | null;
}

export interface AddonGroup {
  id: number;
  name: Bilingual;
  addons: Addon[];
}

/** An add-on on a cart's or an order's line. */
export interface LineAddon {
  addonId: number;
  name: Bilingual;
  price: Halalas;
  quantity: number;
}

/** The form field that holds an add-on's quantity. */
export const addonField = (addonId: number): `addon-${number}` => `addon-${addonId}`;
