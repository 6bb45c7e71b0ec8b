import type { SampleProduct } from "../types";

export const plants: SampleProduct[] = [
  {
    sku: "PL-01",
    name: { en: "White orchid plant", ar: "نبتة أوركيد بيضاء" },
    description: {
      en: "A two-stemmed moth orchid in a ceramic pot. Water it once a week and it flowers for months.",
      ar: "أوركيد بفرعين في حوض سيراميك، تُسقى مرة في الأسبوع وتزهر شهورًا.",
    },
    price: 23500,
    category: "plants",
    occasions: ["new-baby", "thank-you", "eid"],
    bestSeller: true,
    picture: "white-orchid-plant",
  },
  {
    sku: "PL-02",
    name: { en: "Little olive tree", ar: "شجرة زيتون صغيرة" },
    description: {
      en: "A young olive tree in a clay pot, happiest on a sunny balcony.",
      ar: "شجرة زيتون فتيّة في حوض فخّار، تحبّ الشمس وتناسب الشرفة.",
    },
    price: 28500,
    category: "plants",
    occasions: ["ramadan", "thank-you"],
    stock: 0,
    picture: "little-olive-tree",
  },
  {
    sku: "PL-03",
    name: { en: "Monstera", ar: "مونستيرا" },
    description: {
      en: "Big, glossy split leaves in a woven basket. It likes bright shade and little fuss.",
      ar: "أوراق كبيرة لامعة في سلّة خوص، يكفيها ضوء غير مباشر وعناية بسيطة.",
    },
    price: 16900,
    category: "plants",
    occasions: ["graduation", "thank-you"],
    stock: 30,
    picture: "monstera",
  },
  {
    sku: "PL-04",
    name: { en: "Snake plant", ar: "نبتة جلد النمر" },
    description: {
      en: "Upright, gold-edged leaves that put up with air conditioning and forgotten waterings.",
      ar: "أوراق قائمة بحواف ذهبية، تتحمّل التكييف وتصبر على قلّة السقي.",
    },
    price: 11500,
    category: "plants",
    occasions: ["graduation", "get-well"],
    picture: "snake-plant",
  },
  {
    sku: "PL-05",
    name: { en: "Peace lily", ar: "زنبق السلام" },
    description: {
      en: "White sails above deep green leaves, in a sage pot. It does well away from the window.",
      ar: "أزهار بيضاء كالأشرعة فوق ورق أخضر داكن، تعيش جيدًا بعيدًا عن النافذة.",
    },
    price: 12900,
    category: "plants",
    occasions: ["get-well", "new-baby"],
    picture: "peace-lily",
  },
  {
    sku: "PL-06",
    name: { en: "Cactus trio", ar: "ثلاثي الصبّار" },
    description: {
      en: "Three small cacti in pastel pots. They ask for sun and almost nothing else.",
      ar: "ثلاث صبّارات صغيرة في أحواض بألوان هادئة، لا تطلب غير الشمس.",
    },
    price: 6500,
    category: "plants",
    occasions: ["birthday", "thank-you"],
    picture: "cactus-trio",
  },
];
