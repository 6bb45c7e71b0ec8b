import { createContext, use } from "react";
import type { Category } from "~/domain/catalog/product";
import type { City } from "~/domain/delivery/places";
import type { PictureKey } from "~/domain/media/pictures";
import type { ChannelState } from "~/domain/messages/message";
import type { PublicSettings } from "~/domain/settings/settings";
import type { FormValues } from "~/domain/shared/fields";
import type { GatewayMethod, InstalmentOffer } from "~/domain/shared/payment-methods";
import type { Day } from "~/domain/shared/time";
import type { Localized } from "~/i18n/locale";

export interface Toast {
  id: string;
  type: "success" | "error" | "info" | "warning";
  message: string;
}

/** What every page's header and footer need. */
export type ShellData = Localized<{
  origin: string;
  today: Day;
  isDemo: boolean;
  gateways: GatewayMethod[];
  instalments: InstalmentOffer[];
  /** Whether shoppers sign in with a texted code. */
  codeChannel: ChannelState;
  hasGoogle: boolean;
  shop: PublicSettings;
  categories: Category[];
  occasions: Category[];
  hasOffers?: boolean;
  emptyPages?: string[];
  cities: City[];
  city?: City;
  wantedDay?: Day;
  customer?: { firstName: string; avatar: PictureKey | null; cartCount: number; favoriteIds: number[] };
  toast?: Toast;
  formKey: string;
  /** What was typed in a form before its page was left. `page` is its English path and query. */
  draft?: { page: string; values: FormValues };
}>;

export const ShellContext = createContext<ShellData | null>(null);

export function useShell(): ShellData {
  const shell = use(ShellContext);
  if (!shell) throw new Error("This component belongs inside the shell route");
  return shell;
}

/** A key that changes with each successful save, for a form that stays on screen and should then start afresh. */
export function useSaveKey(): string | undefined {
  return useShell().toast?.id;
}
