import type { InArabic } from "../../arabic";
import type * as english from "../../en/admin/drivers";

export const drivers: InArabic<typeof english.drivers> = {
  drivers: {
    title: "المناديب",
    intro: "لإسناد الطلبات إلى مندوب حدّدها في لوحة الطلبات.",
    none: "يضيف المالك المناديب من صفحة الموظفين.",
    giveTo: "إسناد إلى {{name}}",
    takeOff: "سحب من المندوب",
    assign: "إسناد",
    nobody: "لم يُسند بعد",
    noCash: "لا عهدة عليه",
    received: "استلمت المبلغ",
  },
  run: {
    title: "جولتي",
    start: "انطلق بطلبات {{hours}}",
    cash: "العهدة النقدية: {{amount}}",
    empty: "لا توجد طلبات",
    emptyText: "تظهر هنا الطلبات التي يسندها إليك المتجر.",
    finished: "المنجز اليوم",
    map: "الخريطة",
    call: "اتصال",
    whatsapp: "واتساب",
    surprise: "الطلب مفاجأة: لا تذكر في الاتصال ما هو ولا من أرسله.",
    anonymous: "الطلب مفاجأة ومرسله لا يريد ذكر اسمه. لا تذكر ما هو.",
    deliveredHint: "يصل العميل إشعار",
    takenBy: "من استلمه",
    photo: "صورة التسليم",
    cashMissing: "لم أستلم المبلغ",
    confirmDelivered: "تأكيد التسليم",
    failedHint: "يعود إلى المتجر ويصل العميل إشعار",
    reason: "السبب",
    confirmFailed: "أعِده إلى المتجر",
    reasons: {
      nobodyHome: "لا أحد في الموقع",
      unreachable: "لا يرد على الاتصال",
      wrongAddress: "العنوان غير صحيح",
      refused: "رفض الاستلام",
      other: "سبب آخر",
    },
  },
};

export const driverProblems: InArabic<typeof english.driverProblems> = {
  notYourStop: "لم يعد هذا الطلب في جولتك",
  stopOnHold: "هذا الطلب موقوف. اتصل بالمتجر قبل تسليمه.",
  driverElsewhere: "هذا المندوب لا يتبع فرع الطلب",
  cashChanged: "تغيّرت عهدة المندوب فلم يُسجَّل شيء. أعد العدّ.",
};
