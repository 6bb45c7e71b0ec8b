import type { SampleCategory } from "./types";

export const categories: SampleCategory[] = [
  { key: "bouquets", name: { en: "Bouquets", ar: "باقات" } },
  { key: "boxes", name: { en: "Flower boxes", ar: "بوكسات ورد" } },
  { key: "vases", name: { en: "Vases", ar: "فازات" } },
  { key: "plants", name: { en: "Plants", ar: "نباتات" } },
  { key: "chocolate", name: { en: "Chocolate & dates", ar: "شوكولاتة وتمور" } },
  { key: "cakes", name: { en: "Cakes", ar: "كيك" } },
];
