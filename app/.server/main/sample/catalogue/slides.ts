import { GROUNDS } from "./grounds";
import type { SampleSlide } from "./types";

export const slides: SampleSlide[] = [
  {
    title: { en: "Cut this morning, at their door tonight", ar: "نقطفه صباحًا، ويصلهم مساءً" },
    text: { en: "The freshest flowers in the shop, arranged by hand.", ar: "أنضر ما وصلنا من الورد، ننسّقه لك يدويًا." },
    action: { en: "Shop fresh picks", ar: "تسوّق ورد اليوم" },
    link: { path: "/fresh-picks" },
    background: GROUNDS.blush,
    picture: "blush-rose-box",
  },
  {
    title: { en: "Say it with an armful", ar: "باقة تغني عن الكلام" },
    text: {
      en: "Tulips, peonies and Taif roses, wrapped and tied to order.",
      ar: "توليب وفاوانيا وورد طائفي، نغلّفها عند طلبك.",
    },
    action: { en: "Shop bouquets", ar: "تسوّق الباقات" },
    link: { category: "bouquets" },
    background: GROUNDS.pink,
    picture: "pink-tulip-bouquet",
  },
  {
    title: { en: "Never arrive empty-handed", ar: "ضيافة تبيّض الوجه" },
    text: {
      en: "Qassim dates and Belgian chocolate, ready for the majlis.",
      ar: "تمور القصيم وشوكولاتة بلجيكية، جاهزة للمجلس.",
    },
    action: { en: "Shop chocolate and dates", ar: "تسوّق الشوكولاتة والتمور" },
    link: { category: "chocolate" },
    background: GROUNDS.sage,
    picture: "coffee-and-dates-set",
  },
  {
    title: { en: "A warm welcome for the smallest guest", ar: "يا هلا بأصغر الضيوف" },
    text: {
      en: "Soft colours for the new baby and the new mother.",
      ar: "ألوان ناعمة تبارك بالمولود وتهنّئ الأم بالسلامة.",
    },
    action: { en: "Shop new baby gifts", ar: "تسوّق هدايا المواليد" },
    link: { occasion: "new-baby" },
    background: GROUNDS.sky,
    picture: "welcome-baby-boy",
  },
  {
    title: { en: "They earned every petal", ar: "فرحة التخرّج تستاهل الورد" },
    text: { en: "Flowers and cakes for the graduate you are proud of.", ar: "ورد وكيك لكل خرّيج وخرّيجة تفخر بهم." },
    action: { en: "Shop graduation gifts", ar: "تسوّق هدايا التخرّج" },
    link: { occasion: "graduation" },
    background: GROUNDS.butter,
    picture: "graduation-box",
  },
];
