import type { InArabic } from "../arabic";
import type * as english from "../en/sign-in";

export const signIn: InArabic<typeof english.signIn> = {
  reset: {
    ways: "طريقة الاستعادة",
    way: { sms: "برسالة نصية", email: "بالبريد الإلكتروني" },
    intro: {
      sms: "أدخل رقم الجوال المسجّل في حسابك، ونرسل لك رمز التحقق.",
      email: "أدخل البريد المسجّل في حسابك، ونرسل لك رابط الاستعادة.",
    },
    send: { sms: "أرسل الرمز", email: "أرسل الرابط" },
    demo: "هذا المتجر التجريبي لا يرسل شيئًا، وتجد الرسالة في سجل الخادم.",
    linkSent: "إن كان لهذا البريد حساب فالرابط في طريقه إليك، وصلاحيته {{life}}. تفقّد البريد غير المرغوب فيه أيضًا.",
    codeSent: "إن كان لهذا الرقم حساب فالرمز في طريقه إليك، وصلاحيته {{life}}.",
    code: "رمز التحقق",
    codeHint: "{{codeDigits}} أرقام",
    askAgain: "اطلب رمزًا جديدًا",
    stuck: "لم يصلك شيء؟",
    title: "اختر كلمة مرور جديدة",
    signsOut: "نسجّل دخولك هنا، ونسجّل خروجك من أجهزتك الأخرى.",
    save: "حفظ ودخول",
  },
  google: {
    phoneTitle: "بقيت خطوة واحدة",
    phoneIntro: "نحتاج رقم جوالك للتواصل بشأن طلباتك.",
    continuingAs: "حسابك في قوقل",
    linkTitle: "لديك حساب عندنا",
    linkIntro: {
      email: "هذا البريد مسجّل في حساب عندنا. أدخل كلمة مروره مرة واحدة، وبعدها تدخل بحساب قوقل مباشرة.",
      phone: "هذا الرقم مسجّل في حساب عندنا. أدخل كلمة مروره مرة واحدة، وبعدها تدخل بحساب قوقل مباشرة.",
    },
    link: "ربط ودخول",
    otherPhone: "استخدم رقمًا آخر",
  },
  noPassword: {
    intro: "ليس لحسابك كلمة مرور بعد. عيّن واحدة لتتمكن من الدخول برقم جوالك أيضًا.",
    set: "تعيين كلمة المرور",
    deletionUnderstood: "أعلم أنه لا يمكن التراجع عن الحذف",
  },
};

export const signInProblems: InArabic<typeof english.signInProblems> = {
  resetCodeRequired: "أدخل رمز التحقق",
  resetCodeInvalid: "الرمز مكوّن من {{max}} أرقام",
  resetCodeWrong: "رمز التحقق غير صحيح",
  resetCodeSpent: "انتهت صلاحية الرمز أو تجاوزت عدد المحاولات. اطلب رمزًا جديدًا.",
  googleFailed: "تعذّر الدخول بحساب قوقل. حاول مرة أخرى أو استخدم رقم جوالك.",
  googleUnverified: "بريد هذا الحساب غير موثّق لدى قوقل. استخدم رقم جوالك.",
  linkPasswordWrong: "كلمة المرور غير صحيحة",
  deletionUnconfirmed: "ضع علامة في المربع لتأكيد حذف الحساب",
};
