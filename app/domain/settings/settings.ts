import type { Company } from "~/domain/shared/parties";
import type { WALLETS } from "~/domain/shared/payment-methods";
import type { Bilingual } from "~/i18n/locale";
import type { PictureKey } from "../media/pictures";
import type { Halalas } from "../shared/money";

export const SOCIAL_NETWORKS = ["instagram", "x", "snapchat", "tiktok", "whatsapp"] as const;
export type SocialNetwork = (typeof SOCIAL_NETWORKS)[number];

export interface BankAccount {
  bankName: Bilingual;
  holder: Bilingual;
  iban: string;
}

export interface Settings {
  name: Bilingual;
  description: Bilingual;
  logo: PictureKey | null;
  hotline: string | null;
  supportHours: Bilingual | null;
  email: string | null;
  address: Bilingual | null;
  socialLinks: Partial<Record<SocialNetwork, string>>;
  appLinks: { ios?: string; android?: string };
  commercialRegistration: string | null;
  vatNumber: string | null;
  vatPercent: number;
  /** The seller as ZATCA knows it, for e-invoices. A member of a VAT group is known by its own TIN. */
  legalSeller: (Omit<Company, "vatNumber"> & { groupTin: string | null }) | null;
  /** The summary that each invoice carries. */
  returnTerms: Bilingual;
  /** Where transfers go. Without it the shop takes none. */
  bank: BankAccount | null;
  /** Delivery is free from this amount of goods, after the discount. Zero makes it always free. */
  freeDeliveryFrom: Halalas;
  /** How many unpaid orders a customer may have open; null for no cap. */
  openUnpaidOrders: number | null;
  cashOnPeakDays: boolean;
  /** Those that the Moyasar account has, and so that checkout names. */
  wallets: (typeof WALLETS)[number][];
  /** How many days after its delivery an order keeps a recipient's address, a video or a card's picture; null for good. */
  giftDataDays: number | null;
  /** Buyers are asked for a review once an order is delivered. */
  asksForReviews: boolean;
}

export const DEFAULT_SETTINGS: Settings = {
  name: { en: "Baqah", ar: "باقة" },
  description: {
    en: "Fresh flowers and thoughtful gifts, arranged by hand and delivered when you choose.",
    ar: "ورد طازج وهدايا مختارة، ننسّقها بأيدينا ونوصلها في الموعد الذي تختاره.",
  },
  logo: null,
  hotline: null,
  supportHours: null,
  email: null,
  address: null,
  socialLinks: {},
  appLinks: {},
  commercialRegistration: null,
  vatNumber: null,
  vatPercent: 15,
  legalSeller: null,
  returnTerms: {
    en: "Fresh flowers, food and personalised items cannot be returned unless faulty. Other goods can be returned unused within 7 days of receipt.",
    ar: "الورد الطبيعي والأطعمة والمنتجات المخصّصة لا تُسترجع إلا لعيب فيها. وما عداها يُسترجع خلال 7 أيام من استلامه إذا لم يُستخدم.",
  },
  bank: null,
  freeDeliveryFrom: 20_000,
  openUnpaidOrders: 3,
  cashOnPeakDays: true,
  wallets: [],
  giftDataDays: null,
  asksForReviews: false,
};

/** A shop that is not registered for VAT charges none. */
export function vatPercentOf({ vatNumber, vatPercent }: Pick<Settings, "vatNumber" | "vatPercent">): number {
  return vatNumber === null ? 0 : vatPercent;
}

const PUBLIC_SETTINGS = [
  "name",
  "description",
  "logo",
  "hotline",
  "supportHours",
  "email",
  "address",
  "socialLinks",
  "appLinks",
  "commercialRegistration",
  "vatNumber",
  "freeDeliveryFrom",
] as const;

/** The settings that are sent with every page. */
export type PublicSettings = Pick<Settings, (typeof PUBLIC_SETTINGS)[number]>;

export function publicSettings(settings: Settings): PublicSettings {
  return Object.fromEntries(PUBLIC_SETTINGS.map((name) => [name, settings[name]])) as PublicSettings;
}

export type SetUpStep =
  "shop" | "cities" | "slots" | "categories" | "products" | "payment" | "legal" | "zatca" | "geocoder" | "messages";

export interface ChecklistItem {
  step: SetUpStep;
  isDone: boolean;
}
