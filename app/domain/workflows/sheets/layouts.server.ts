import { OWN_LAYOUT } from "./columns";
import type { Layout } from "./layout";
import type { Platform } from "./platforms/platform";
import { salla } from "./platforms/salla";
import { shopify } from "./platforms/shopify";
import { woocommerce } from "./platforms/woocommerce.server";
import { zid } from "./platforms/zid";

export const PLATFORMS: Platform[] = [salla, zid, shopify, woocommerce];

/** Every kind of file that the import knows, the shop's own first. */
export const LAYOUTS: Layout[] = [OWN_LAYOUT, ...PLATFORMS];

export const isHeading = (text: string): boolean => LAYOUTS.some((layout) => layout.fieldOf(text));
