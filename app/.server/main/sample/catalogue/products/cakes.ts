import type { SampleProduct } from "../types";

export const cakes: SampleProduct[] = [
  {
    sku: "CK-01",
    name: { en: "Chocolate fudge cake", ar: "كيكة الشوكولاتة" },
    description: {
      en: "Dark chocolate sponge under dripping ganache and a ring of truffles. Serves 8 to 10.",
      ar: "كيكة شوكولاتة داكنة بصوص الغاناش وحبات الترافل، تكفي من 8 إلى 10 أشخاص.",
    },
    price: 16500,
    category: "cakes",
    occasions: ["birthday", "graduation"],
    bestSeller: true,
    picture: "chocolate-fudge-cake",
  },
  {
    sku: "CK-02",
    name: { en: "Strawberry cream cake", ar: "كيكة الفراولة بالكريمة" },
    description: {
      en: "Light vanilla sponge, whipped cream and a crown of fresh strawberries. Serves 8.",
      ar: "كيكة فانيلا خفيفة بالكريمة المخفوقة وتاج من الفراولة الطازجة، تكفي 8 أشخاص.",
    },
    price: 14900,
    category: "cakes",
    occasions: ["birthday", "get-well"],
    picture: "strawberry-cream-cake",
    sizes: [
      { name: { en: "Serves 6", ar: "تكفي 6 أشخاص" } },
      { name: { en: "Serves 12", ar: "تكفي 12 شخصًا" }, price: 23900 },
    ],
  },
  {
    sku: "CK-03",
    name: { en: "Pistachio and rose cake", ar: "كيكة الفستق والورد" },
    description: {
      en: "Pistachio sponge scented with Taif rose water and dressed with roses. Serves 8 to 10.",
      ar: "كيكة فستق بماء الورد الطائفي ومزيّنة بالورد، تكفي من 8 إلى 10 أشخاص.",
    },
    price: 18500,
    category: "cakes",
    occasions: ["eid", "ramadan", "thank-you"],
    picture: "pistachio-and-rose-cake",
  },
  {
    sku: "CK-04",
    name: { en: "Confetti birthday cake", ar: "كيكة عيد الميلاد" },
    description: {
      en: "Vanilla buttercream covered in sprinkles, with the candles included. Serves 10.",
      ar: "كيكة فانيلا بكريمة الزبدة والسكاكر الملوّنة، ومعها الشموع. تكفي 10 أشخاص.",
    },
    price: 15500,
    category: "cakes",
    occasions: ["birthday"],
    picture: "confetti-birthday-cake",
  },
  {
    sku: "CK-05",
    name: { en: "Red velvet cake", ar: "كيكة رد فلفت" },
    description: {
      en: "Layers of red velvet and cream cheese, left bare at the sides and topped with berries. Serves 8.",
      ar: "طبقات رد فلفت وكريمة الجبن بجوانب مكشوفة، يعلوها التوت. تكفي 8 أشخاص.",
    },
    price: 15900,
    category: "cakes",
    occasions: ["birthday", "graduation"],
    picture: "red-velvet-cake",
  },
  {
    sku: "CK-06",
    name: { en: "Saffron milk cake", ar: "كيكة الزعفران بالحليب" },
    description: {
      en: "Sponge soaked in saffron and cardamom milk, made to go with Saudi coffee. Serves 8.",
      ar: "كيكة مشرّبة بحليب الزعفران والهيل، رفيقة القهوة السعودية. تكفي 8 أشخاص.",
    },
    price: 13900,
    category: "cakes",
    occasions: ["ramadan", "eid", "new-baby"],
    picture: "saffron-milk-cake",
  },
  {
    sku: "CK-07",
    name: { en: "Two-tier rose cake", ar: "كيكة الورد بطابقين" },
    description: {
      en: "Two tiers of ivory buttercream with a cascade of fresh roses. Serves 25.",
      ar: "طابقان بكريمة عاجية ينسدل عليهما الجوري الطبيعي، تكفي 25 شخصًا.",
    },
    price: 59000,
    category: "cakes",
    occasions: ["wedding"],
    stock: 12,
    picture: "two-tier-rose-cake",
  },
];
