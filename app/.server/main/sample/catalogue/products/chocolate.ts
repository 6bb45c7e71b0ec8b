import type { SampleProduct } from "../types";

export const chocolate: SampleProduct[] = [
  {
    sku: "CH-01",
    name: { en: "Belgian praline box", ar: "علبة برالين بلجيكي" },
    description: {
      en: "Sixteen dark, milk and white pralines filled with hazelnut, caramel and coffee.",
      ar: "16 حبة شوكولاتة داكنة وبالحليب وبيضاء، بحشوات البندق والكراميل والقهوة.",
    },
    price: 14500,
    category: "chocolate",
    occasions: ["birthday", "thank-you", "eid"],
    bestSeller: true,
    picture: "belgian-praline-box",
  },
  {
    sku: "CH-02",
    name: { en: "Sukkari dates", ar: "تمر سكري فاخر" },
    description: {
      en: "Soft, golden Sukkari dates from Qassim, picked by hand and packed in a gift box.",
      ar: "تمر سكري مفتّل من القصيم، منتقى حبّة حبّة في علبة هدايا.",
    },
    price: 8500,
    category: "chocolate",
    occasions: ["ramadan", "eid"],
    picture: "sukkari-dates",
  },
  {
    sku: "CH-03",
    name: { en: "Stuffed date tray", ar: "صينية تمور محشوة" },
    description: {
      en: "Medjool dates filled with almond, pistachio and candied orange, on a gold tray.",
      ar: "تمر مجدول محشو باللوز والفستق وقشر البرتقال، على صينية تقديم ذهبية.",
    },
    price: 21900,
    category: "chocolate",
    occasions: ["ramadan", "eid", "wedding"],
    bestSeller: true,
    picture: "stuffed-date-tray",
  },
  {
    sku: "CH-04",
    name: { en: "Truffle heart", ar: "قلب الترافل" },
    description: {
      en: "Hand-rolled chocolate truffles in a burgundy heart-shaped box.",
      ar: "كرات ترافل محضّرة يدويًا في علبة عنابية على شكل قلب.",
    },
    price: 15900,
    category: "chocolate",
    occasions: ["wedding", "birthday"],
    picture: "truffle-heart",
  },
  {
    sku: "CH-05",
    name: { en: "Chocolate strawberries", ar: "فراولة بالشوكولاتة" },
    description: {
      en: "Nine fresh strawberries dipped in dark, milk and white chocolate. Best eaten the same day.",
      ar: "9 حبات فراولة طازجة مغطّاة بالشوكولاتة الداكنة والحليب والبيضاء، ألذّ ما تكون في يومها.",
    },
    price: 13500,
    category: "chocolate",
    occasions: ["birthday", "graduation"],
    stock: 12,
    picture: "chocolate-strawberries",
  },
  {
    sku: "CH-06",
    name: { en: "Coffee and dates set", ar: "طقم القهوة والتمر" },
    description: {
      en: "A brass dallah, two cups and a bowl of Khalas dates: everything a welcome needs.",
      ar: "دلّة نحاسية وفنجانان وصحن تمر خلاص، ضيافة كاملة في هدية واحدة.",
    },
    price: 38500,
    category: "chocolate",
    occasions: ["ramadan", "eid", "thank-you"],
    stock: 16,
    picture: "coffee-and-dates-set",
  },
  {
    sku: "CH-07",
    name: { en: "Celebration chocolate stand", ar: "ستاند شوكولاتة الضيافة" },
    description: {
      en: "A pyramid of foil-wrapped hazelnut chocolates on a footed stand, ready for the guests.",
      ar: "هرم من شوكولاتة البندق المغلّفة على ستاند تقديم، جاهز لاستقبال الضيوف.",
    },
    price: 34000,
    category: "chocolate",
    occasions: ["eid", "new-baby", "wedding"],
    picture: "celebration-chocolate-stand",
  },
];
