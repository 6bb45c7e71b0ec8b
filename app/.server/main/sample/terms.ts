import type { Settings } from "~/domain/settings/settings";

/** Every number and link here is fictitious. */
export const SAMPLE_SETTINGS: Partial<Settings> = {
  hotline: "+966920000000",
  supportHours: { en: "Every day, 9 am to 11 pm", ar: "يوميًا من 9 صباحًا إلى 11 مساءً" },
  email: "hello@baqah.example",
  address: { en: "1 Sample Street, Al Olaya, Riyadh", ar: "1 شارع المثال، حي العليا، الرياض" },
  socialLinks: {
    instagram: "https://instagram.example/baqah",
    x: "https://x.example/baqah",
    snapchat: "https://snapchat.example/baqah",
    tiktok: "https://tiktok.example/baqah",
    whatsapp: "https://whatsapp.example/baqah",
  },
  appLinks: { ios: "https://app-store.example/baqah", android: "https://google-play.example/baqah" },
  commercialRegistration: "1010000000",
  vatNumber: "300000000000003",
  legalSeller: {
    name: "مؤسسة باقة التجريبية للورد",
    street: "شارع المثال",
    buildingNumber: "1000",
    district: "العليا",
    city: "الرياض",
    postalCode: "12211",
    groupTin: null,
  },
  bank: {
    bankName: { en: "Sample Bank", ar: "بنك المثال" },
    holder: { en: "Baqah Sample Shop", ar: "متجر باقة التجريبي" },
    iban: "SA1000000000000000000000",
  },
  openUnpaidOrders: null,
  giftDataDays: 90,
  asksForReviews: true,
};

export const SAMPLE_COUPONS = [
  { code: "WELCOME10", kind: "percent", value: 10, maxUses: null },
  { code: "GIFT50", kind: "fixed", value: 5000, maxUses: null },
  { code: "ONCE20", kind: "fixed", value: 2000, maxUses: 1 },
] as const;
