import { csv, STYLE, xlsx } from "./sheets";

// Small catalogues of our own, in the shapes that other platforms export.

/** A header of every key, and a row for each record. */
function table(records) {
  const header = [...new Set(records.flatMap(Object.keys))];
  return [header, ...records.map((record) => header.map((heading) => record[heading] ?? ""))];
}

const renamed = (records, names) =>
  records.map((record) => Object.fromEntries(Object.entries(record).map(([key, value]) => [names[key] ?? key, value])));

export const SHOPIFY = [
  {
    Handle: "12-red-roses",
    Title: "Red roses",
    "Body (HTML)": "<p>Cut <b>today</b> &amp; tied.</p><ul><li>Roses</li><li>Ribbon</li></ul><script>x()</script>",
    Vendor: "Us",
    Type: "Bouquets",
    Published: "true",
    "Option1 Name": "Size",
    "Option1 Value": "Small",
    "Variant SKU": "",
    "Variant Inventory Tracker": "shopify",
    "Variant Inventory Qty": "-2",
    "Variant Inventory Policy": "deny",
    "Variant Price": "120.00",
    "Variant Compare At Price": "150.00",
    "Image Src": "http://127.0.0.1:1/b.jpg",
    "Image Position": "2",
  },
  {
    Handle: "12-red-roses",
    "Option1 Value": "Large",
    "Variant Inventory Qty": "7",
    "Variant Price": "220.00",
    "Variant Compare At Price": "0.00",
  },
  { Handle: "12-red-roses", "Image Src": "http://127.0.0.1:1/a.jpg", "Image Position": "1" },
  {
    Handle: "صبار",
    Title: "صبّار صغير",
    Published: "true",
    Status: "draft",
    "Option1 Name": "Title",
    "Option1 Value": "Default Title",
    "Variant SKU": "'0042",
    "Variant Inventory Tracker": "shopify",
    "Variant Inventory Qty": "4",
    "Variant Price": "35.50",
  },
  { Handle: "voucher", Title: "Voucher", "Gift Card": "true", "Variant Price": "100.00" },
];
const NEWER_SHOPIFY = {
  Handle: "URL handle",
  "Body (HTML)": "Description",
  Published: "Published on online store",
  "Variant SKU": "SKU",
  "Variant Inventory Tracker": "Inventory tracker",
  "Variant Inventory Qty": "Inventory quantity",
  "Variant Inventory Policy": "Continue selling when out of stock",
  "Variant Price": "Price",
  "Variant Compare At Price": "Compare-at price",
  "Image Src": "Product image URL",
};

const WOOCOMMERCE = [
  {
    ID: "8",
    Type: "variation",
    SKU: "",
    Name: "Tulips - White",
    Published: "1",
    "In stock?": "0",
    "Regular price": "95",
    Parent: "id:7",
    Position: "2",
    "Attribute 1 name": "Colour",
    "Attribute 1 value(s)": "White",
  },
  {
    ID: "7",
    Type: "variable",
    SKU: "tul",
    Name: "Tulips",
    Published: "1",
    Description: "From Holland.\\n\\nTen stems.",
    Categories: "Flowers, Flowers > Bunches\\, mixed, Occasions > Eid",
    "Attribute 1 name": "Colour",
    "Attribute 1 value(s)": "Red, White",
    Slug: "tulips",
  },
  {
    ID: "9",
    Type: "variation",
    SKU: "tul-red",
    Name: "Tulips - Red",
    Published: "1",
    "In stock?": "1",
    Stock: "6",
    "Regular price": "90",
    "Sale price": "75",
    "Date sale price starts": "2027-02-10 0:00:00",
    "Date sale price ends": "2027-02-14 23:59:59",
    Parent: "tul",
    Position: "1",
    "Attribute 1 name": "Colour",
    "Attribute 1 value(s)": "Red",
  },
  {
    ID: "10",
    Type: "simple",
    Name: "Vase",
    Published: "-1",
    "Short description": "Glass",
    "Regular price": "40",
    "Sale price": "40",
    Categories: "Uncategorized",
  },
  { ID: "11", Type: "simple, virtual", Name: "Class", "Regular price": "200" },
  { ID: "12", Type: "grouped", Name: "Set" },
  { ID: "13", Type: "simple", Name: "Unpriced" },
];
const ARABIC_WOOCOMMERCE = {
  ID: "المعرف",
  Type: "النوع",
  SKU: "رمز المنتج (SKU)",
  Name: "الاسم",
  Published: "تم النشر",
  "Short description": "وصف قصير",
  Description: "الوصف",
  "In stock?": "متوفر؟",
  Stock: "المخزون",
  "Sale price": "سعر التخفيض",
  "Regular price": "السعر الافتراضي",
  "Date sale price starts": "تاريخ بدء سعر التخفيض",
  "Date sale price ends": "تاريخ انتهاء سعر التخفيض",
  Categories: "التصنيفات",
  Parent: "الأب",
  "Attribute 1 name": "اسم السمة 1",
  "Attribute 1 value(s)": "قيمة/قيم السمة 1",
};

const asDate = (number) => ({ attributes: `s="${STYLE.date}"`, xml: `<v>${number}</v>` });
const option = { "النوع ": "خيار", "أسم المنتج": "باقة جوري" };
const SALLA = [
  {
    "No.": 5501,
    "النوع ": "منتج",
    "أسم المنتج": "باقة جوري",
    "تصنيف المنتج": "ورد > باقات, المناسبات > تخرج",
    "نوع المنتج": "منتج جاهز",
    "سعر المنتج": 100,
    "رمز المنتج sku": "",
    "تاريخ نهاية التخفيض": asDate(46_432),
    "[1] الاسم": "الحجم",
    "[1] النوع": "نص",
    "[1] القيمة": "",
  },
  {
    ...option,
    "سعر المنتج": 100,
    "السعر المخفض": asDate(79.5),
    "رمز المنتج sku": "J-S",
    "الكمية المتوفرة": 3,
    "[1] القيمة": "صغيرة",
  },
  { ...option, "سعر المنتج": 140, "رمز المنتج sku": "J-M", "[1] النوع": "وسط" },
  { ...option, "سعر المنتج": 180, "رمز المنتج sku": "J-S", "الكمية المتوفرة": "غير محدودة", "[1] القيمة": "كبيرة" },
  { "النوع ": "منتج", "أسم المنتج": "بطاقة هدية", "نوع المنتج": "بطاقة رقمية", "سعر المنتج": 50 },
];

const ZID = [
  {
    sku: "Z-1",
    name_ar: "أوركيد",
    name_en: "Orchid",
    price: 200,
    sale_price: 170,
    categories_ar: "نباتات > داخلية",
    categories_en: "Plants > Indoor",
    published: "Yes",
    description_ar: "<p>في حوض</p>",
    product_page_url: "orchid",
    has_variants: "Yes",
    option1_name_ar: "اللون",
    option1_name_en: "Color",
  },
  { quantity: "infinite", option1_value_ar: "أبيض", option1_value_en: "White" },
  { sku: "Z-1-P", price: 230, quantity: 2, option1_value_ar: "بنفسجي", option1_value_en: "Purple" },
  { sku: "Z-2", name_ar: "تمر", price: 60, sale_price: 0, quantity: 9, published: "No", has_variants: "No" },
];

export const shopifyFile = (records = SHOPIFY, options = {}) => csv(table(records), options);
export const PLATFORM_FILES = {
  shopify: shopifyFile(),
  newerShopify: shopifyFile(renamed(SHOPIFY, NEWER_SHOPIFY), { delimiter: ";" }),
  woocommerce: csv(table(WOOCOMMERCE), { bom: true }),
  arabicWoocommerce: csv(table(renamed(WOOCOMMERCE, ARABIC_WOOCOMMERCE)), { bom: true }),
  salla: xlsx([
    { rows: [["بيانات المنتج"], ...table(SALLA)], after: '<mergeCells><mergeCell ref="A1:F1"/></mergeCells>' },
    { name: "Lists", rows: [["التصنيفات"]] },
  ]),
  zid: xlsx([{ rows: [["", "General Details"], ...table(ZID)] }]),
};
