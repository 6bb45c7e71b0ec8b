const HEADER =
  "sku,english_name,arabic_name,price,category,occasions,stock,most_selling,fresh_pick,english_description,arabic_description,parent_sku,english_option,arabic_option,sale_price";

/** A sheet with `sizes` rows for each product. */
export function catalogue(length, priceRise = 0, sizes = 2) {
  const rows = Array.from({ length }, (_, n) => [
    `SKU-${n}`,
    `Garden bouquet ${n}`,
    `باقة الحديقة ${n}`,
    50 + (n % 900) + priceRise,
    `Category ${n % 20}`,
    `Occasion ${n % 7}|Occasion ${7 + (n % 5)}`,
    n % 3 ? n % 80 : "",
    Number(n % 10 === 0),
    Number(n % 15 === 0),
    `Roses, lisianthus and eucalyptus, tied by hand and wrapped in linen paper. Arrangement ${n}.`,
    `جوري وليزيانثوس وأوكالبتوس، منسّقة يدويًا وملفوفة بورق الكتان. التنسيق ${n}.`,
    n % sizes ? `SKU-${n - (n % sizes)}` : "",
    `Size ${n % sizes}`,
    `مقاس ${n % sizes}`,
    n % 5 ? "" : 45,
  ]);
  return [HEADER.split(","), ...rows];
}
