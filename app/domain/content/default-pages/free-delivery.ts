import type { Halalas } from "~/domain/shared/money";
import type { Bilingual } from "~/i18n/locale";

/** Speaks of the fee too, since a shop that always delivers free has none to mention. */
export function freeDeliverySentence(freeFrom: Halalas, formatAmount: (amount: Halalas) => string): Bilingual {
  if (freeFrom === 0) return { en: "Delivery is free on every order.", ar: "التوصيل مجاني لجميع الطلبات." };
  const amount = formatAmount(freeFrom);
  return {
    en: `Delivery is free when your items come to ${amount} or more after any discount; below that, the fee depends on the city and is shown at checkout.`,
    ar: `التوصيل مجاني إذا بلغت قيمة مشترياتك ${amount} فأكثر بعد الخصم، وفيما دون ذلك تختلف الرسوم بحسب المدينة وتظهر لك عند إتمام الطلب.`,
  };
}
