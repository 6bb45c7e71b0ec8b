import type { InArabic } from "../../arabic";
import type * as english from "../../en/admin/marketing";

export const marketing: InArabic<typeof english.marketing> = {
  marketing: {
    group: "زيادة المبيعات",
    feeds: "مركز تجّار قوقل",
    feedsText: "أضف كل رابط هناك مصدرًا للمنتجات يُجلب يوميًا. ولا يُدرج المنتج إلا إذا كانت له صورة.",
  },
  homeSections: {
    featured: "مناسبة الموسم",
    occasions: "كل المناسبات",
    topSelling: "الأكثر مبيعًا",
    newest: "وصل حديثًا",
    freshPicks: "ورد اليوم",
  },
  usualOrder: "كالمعتاد",
  reviews: {
    title: "التقييمات",
    filters: { all: "الكل", inbox: "بانتظار الرد", hidden: "المخفية" },
    none: "تظهر هنا تقييمات عملائك.",
    off: "المتجر لا يطلب التقييم من العملاء. فعّله من الإعدادات.",
    open: "الرد أو الإخفاء",
    hidden: "مخفي: {{reason}}",
    saveHint: "الحفظ يُخرج التقييم المنخفض من صندوق الوارد، سواء رددت عليه أم لا.",
  },
  insights: {
    title: "الزيارات والحملات",
    intro: "نحسبها على خادم المتجر، بلا أدوات خارجية ولا سجل بهوية الزائر. وقد تتأخر الأرقام دقيقة.",
    steps: { visits: "الزيارات", carts: "السلال", checkouts: "بدء الدفع", orders: "الطلبات" },
    campaigns: "الطلبات حسب الحملة",
    tag: "الحملة",
    noCampaigns: "أضف \u2066?utm_campaign=eid\u2069 إلى أي رابط تنشره، فتُحسب طلباته هنا.",
    searches: "عمليات بحث بلا نتائج",
    words: "كلمات البحث",
    times: "المرات",
    noSearches: "لا شيء في هذه الفترة.",
    returning: "العملاء العائدون",
    returningText: "من سبق تسليم طلب لهم: {{returning}} من {{all}}",
    reminders: "حصيلة التذكيرات",
    sent: "المرسَلة",
    opened: "مرات فتح الرابط",
    byDay: "يومًا بيوم",
  },
  noOccasion: "بلا مناسبة",
};
