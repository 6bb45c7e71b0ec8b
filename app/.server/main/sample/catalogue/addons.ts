import type { SampleAddonGroup } from "./types";

export const addonGroups: SampleAddonGroup[] = [
  {
    name: { en: "Something sweet", ar: "حلا مع الهدية" },
    categories: ["bouquets", "boxes", "vases", "plants"],
    addons: [
      { name: { en: "Four pralines", ar: "4 حبات برالين" }, price: 3500, picture: "addon-pralines" },
      { name: { en: "Macarons", ar: "ماكرون" }, price: 4500, picture: "addon-macarons" },
      { name: { en: "Bowl of dates", ar: "صحن تمر" }, price: 3000, picture: "addon-dates" },
    ],
  },
  {
    name: { en: "Balloons", ar: "بالونات" },
    categories: ["bouquets", "boxes", "vases", "chocolate", "cakes"],
    addons: [
      { name: { en: "Heart balloon", ar: "بالون قلب" }, price: 1550, picture: "addon-heart-balloon" },
      { name: { en: "Gold star balloon", ar: "بالون نجمة ذهبية" }, price: 1800, picture: "addon-star-balloon" },
      {
        name: { en: "Five pastel balloons", ar: "5 بالونات بألوان هادئة" },
        price: 4000,
        picture: "addon-pastel-balloons",
      },
    ],
  },
  {
    name: { en: "Keepsakes", ar: "هدايا تبقى" },
    categories: ["bouquets", "boxes"],
    addons: [
      { name: { en: "Glass vase", ar: "فازة زجاج" }, price: 4900, picture: "addon-glass-vase" },
      { name: { en: "Teddy bear", ar: "دبدوب" }, price: 5900, picture: "addon-teddy" },
      { name: { en: "Oud candle", ar: "شمعة برائحة العود" }, price: 6500, picture: "addon-candle" },
    ],
  },
];
