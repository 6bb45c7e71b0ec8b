import type { InArabic } from "../arabic";
import type * as english from "../en/api";

export const api: InArabic<typeof english.api> = {
  done: "تم بنجاح",
  signedIn: "حيّاك الله من جديد",
  verified: "تم تسجيل دخولك",
  codeSent: "أرسلنا رمز التحقق",
  registered: "حسابك جاهز، حيّاك الله",
  signedOut: "تم تسجيل الخروج",
  profileUpdated: "تم تحديث بياناتك",
  accountDeleted: "تم حذف حسابك",
  messageSent: "وصلتنا رسالتك",
  favoriteAdded: "أُضيف إلى المفضلة",
  favoriteRemoved: "أُزيل من المفضلة",
  addressCreated: "تمت إضافة العنوان",
  addressUpdated: "تم تحديث العنوان",
  addressDeleted: "تم حذف العنوان",
  itemAdded: "أُضيف إلى سلتك",
  itemRemoved: "أُزيل من سلتك",
  cartUpdated: "تم تحديث سلتك",
  couponApplied: "تم تطبيق كود الخصم",
  couponRemoved: "تمت إزالة كود الخصم",
  orderPlaced: "استلمنا طلبك",
  orderCancelled: "تم إلغاء طلبك",
};

export const apiProblems: InArabic<typeof english.apiProblems> = {
  requestUnreadable: "تعذّرت قراءة الرابط المطلوب",
  bodyUnreadable: "تعذّرت قراءة البيانات المرسلة. أرسلها بصيغة JSON أو كنموذج مكتمل.",
  bodyTooLarge:
    "البيانات المرسلة أكبر من المسموح. الحد {{formKilobytes}} كيلوبايت للنصوص، و{{pictureMegabytes}} ميجابايت للصورة، و{{videoMegabytes}} ميجابايت للفيديو.",
  unknownCall: "لا توجد خدمة على هذا الرابط",
  methodNotAllowed: "هذا الرابط لا يقبل هذا النوع من الطلبات",
  rangePastEnd: "الجزء المطلوب يقع بعد نهاية الملف",
  unavailable: "تعذّر الوصول إلى بيانات المتجر مؤقتًا. حاول بعد ثوانٍ.",
  fault: "حدث خلل من جهتنا. حاول مرة أخرى بعد قليل.",

  unauthenticated: "سجّل الدخول أولًا",
  credentialsIncorrect: "بيانات الدخول غير صحيحة.",
  otherCustomer: "هذا ليس الحساب الذي سجّلت الدخول به",

  wrongType: "نوع هذه القيمة غير صحيح",
  idInvalid: "أرسل المعرّف عددًا صحيحًا من 1 فأكثر",
  countInvalid: "أرسل عددًا صحيحًا من 1 فأكثر",
  flagInvalid: "أرسل true أو false",
  listInvalid: "أرسل قائمة لا تزيد على {{cartLines}} عنصرًا، يبدأ ترقيمها من 0",
  fileExpected: "أرسل هذا الحقل ملفًا ضمن نموذج multipart",
  sortUnknown: "لا يوجد منتج ولا ترتيب بهذا الاسم",
  placeRequired: "اختر المدينة أو الفرع",
  productRequired: "اختر المنتج",
  itemsRequired: "اختر منتجًا واحدًا على الأقل",
  productDiffers: "هذا الصنف في سلتك لمنتج آخر",
  addonRepeated: "اذكر كل إضافة مرة واحدة مع كميتها",
};
