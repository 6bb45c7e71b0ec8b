import type { InArabic } from "../arabic";
import type * as english from "../en/payments";

export const paying: InArabic<typeof english.paying> = {
  title: "دفع الطلب رقم {{id}}",
  awaited: "أكمل الدفع",
  held: "المبلغ المستحق {{amount}}، وطلبك محجوز لك حتى {{time}}.",
  payNow: "ادفع الآن",
  change: "ادفع بطريقة أخرى",
  partRefunded: "أعدنا إليك {{amount}} من قيمة هذا الطلب.",
  failures: {
    unpaid: "لم تكتمل عملية الدفع. حاول مجددًا أو اختر طريقة دفع أخرى.",
    unavailable: "سجّلنا طلبك، لكن تعذّر فتح صفحة الدفع. حاول مجددًا أو اختر طريقة دفع أخرى.",
    turnedDown: "سجّلنا طلبك، لكن لم تتم الموافقة على تقسيطه. اختر طريقة دفع أخرى.",
  },
  outcomes: {
    paid: { title: "تم الدفع بنجاح", text: "شكرًا لك! تابع طلبك من التطبيق أو من صفحة طلباتي." },
    unpaid: { title: "لم تكتمل عملية الدفع", text: "افتح الطلب من التطبيق أو من صفحة طلباتي لتحاول مجددًا." },
    returned: {
      title: "سنعيد إليك هذا المبلغ",
      text: "وصل المبلغ بعد انتهاء الطلب أو تغييره أو سداده، أو لم يطابق قيمته. يعود إليك كاملًا بطريقة الدفع نفسها.",
    },
    unknown: {
      title: "نتحقق من عملية الدفع",
      text: "لم يصلنا رد بوابة الدفع بعد. إن كنت قد دفعت فلا تدفع مرة أخرى، وسنؤكد العملية تلقائيًا.",
      again: "تحقّق مجددًا",
    },
    unavailable: { title: "تعذّر فتح صفحة الدفع", text: "حاول مجددًا بعد دقائق.", again: "حاول مجددًا" },
    nothingToPay: { title: "لا يوجد مبلغ للدفع هنا", text: "الطلب مدفوع أو منتهٍ، أو اخترت له طريقة دفع أخرى." },
  },
  byLink: "المبلغ المطلوب {{amount}}. الدفع بمدى أو البطاقة الائتمانية عبر صفحة آمنة.",
  stillDue: "المتبقي عليك {{amount}}.",
};

export const paymentProblems: InArabic<typeof english.paymentProblems> = {
  belowGatewayMinimum: "للطلبات بقيمة {{amount}} فأكثر",
  aboveGatewayMaximum: "للطلبات التي لا تتجاوز {{amount}}",
  notEligible: "طريقة الدفع هذه غير متاحة لك في هذا الطلب. اختر طريقة أخرى.",
  gatewayUnavailable: "تعذّر فتح صفحة الدفع. حاول مجددًا أو اختر طريقة دفع أخرى.",
  nothingToPay: "لم يعد هذا الطلب بانتظار الدفع",
  paymentUnknown: "نتحقق من دفعتك، فلا تدفع مرة أخرى الآن.",
  gatewayNeedsEmail: "يتطلب التقسيط بريدًا إلكترونيًا في حسابك",
  amountChanged: "تغيّر المبلغ. راجعه ثم اضغط مرة أخرى.",
};
