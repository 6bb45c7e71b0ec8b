import type { InArabic } from "../../arabic";
import type * as english from "../../en/admin/payments";

export const payments: InArabic<typeof english.payments> = {
  payments: {
    attempts: "عمليات الدفع الإلكتروني",
    gateways: { card: "ميسر", tamara: "تمارا" },
    states: { open: "بانتظار الدفع", closed: "لم تكتمل", paid: "مدفوعة", stray: "غير محتسبة" },
    surplusOwed: "وصل مبلغ {{amount}} متأخرًا أو مكررًا أو مخالفًا لقيمة الطلب. لم تصدر به فاتورة، وجارٍ ردّه.",
    surplusReturned: "وصل مبلغ {{amount}} متأخرًا أو مكررًا أو مخالفًا لقيمة الطلب. لم تصدر به فاتورة، وتم ردّه.",
    noted: "تم الاطلاع",
    stuck:
      "يتكرر تعثّر هذه العملية، ونواصل المحاولة. يمكن للمالك أيضًا تحصيل المبلغ أو ردّه من لوحة بوابة الدفع، وسيتحدّث الطلب تلقائيًا.",
    retry: "أعد المحاولة الآن",
    refunds: "المبالغ المردودة",
    refundPending: "قيد التنفيذ",
    willRefund: "الطلب مدفوع، وسيعود {{amount}} إلى العميل عبر بوابة الدفع.",
  },
  refund: {
    title: "رد مبلغ من الطلب رقم {{id}}",
    send: "رد مبلغ للعميل",
    how: {
      byHand: "سجّل الرد بعد أن تعيد المبلغ إلى العميل. هذا الإجراء لا يحوّل أي مبلغ.",
      card: "يعود المبلغ إلى بطاقة العميل عبر ميسر. لا يمكن التراجع عن ذلك.",
      tamara: "يعود المبلغ عبر تمارا بعد خروج الطلب من المتجر. لا يمكن التراجع عن ذلك.",
    },
    amount: "المبلغ بالريال",
    upTo: "بحد أقصى {{amount}}",
    lessThan: "أقل من {{amount}} ما دام الطلب قائمًا",
    note: "ملاحظة",
    noteHint: "يراها العميل في الإشعار الدائن",
  },
};

export const refundProblems: InArabic<typeof english.refundProblems> = {
  awaitsGateway: "لا يُعدّ هذا الطلب مدفوعًا إلا بتأكيد من بوابة الدفع",
  refundRange: "أدخل مبلغًا أكبر من صفر ولا يتجاوز {{amount}}",
  refundWhileOpen: "لرد المبلغ كاملًا، ألغِ الطلب أو ارفضه أولًا",
  refundChanged: "سُجّل للتو رد آخر على هذا الطلب، فلم يُنفّذ شيء. راجع المبلغ المتبقي.",
};
