import type { InArabic } from "../arabic";
import type { invoice as english } from "../en/invoice";

export const invoice: InArabic<typeof english> = {
  kinds: {
    taxInvoice: "فاتورة ضريبية مبسطة",
    creditNote: "إشعار دائن",
    receipt: "سند قبض",
    refundReceipt: "سند استرداد",
  },
  number: "الرقم",
  issuedAt: "تاريخ الإصدار",
  credits: "المستند الأصلي",
  reason: "السبب",
  reasons: {
    cancelled: "إلغاء الطلب",
    rejected: "تعذّر تنفيذ الطلب",
    goodwill: "رد مبلغ إلى العميل",
  },
  sellerAddress: "عنوان البائع",
  deliveryPlace: "مدينة التوصيل",
  pickupPlace: "فرع الاستلام",
  day: "تاريخ التوريد",
  item: "الصنف",
  quantity: "الكمية",
  price: "سعر الوحدة",
  amount: "المبلغ",
  partRefund: "جزء من قيمة الطلب",
  subtotalWithVat: "المجموع الفرعي شامل الضريبة",
  net: "الإجمالي قبل الضريبة",
  vat: "ضريبة القيمة المضافة ({{percent}}%)",
  totalWithVat: "الإجمالي شامل الضريبة",
  prices: "المبالغ بالريال السعودي.",
  pricesWithVat: "المبالغ بالريال السعودي، وأسعار الوحدات شاملة ضريبة القيمة المضافة.",
};
