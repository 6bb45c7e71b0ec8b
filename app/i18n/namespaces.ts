import type { Locale } from "./locale";
import type { Texts } from "./translate";

/** The parts in which a browser fetches texts. A route names the ones that it shows in `handle.i18n`. */
export const NAMESPACES = {
  common: (locale) => import(`./${locale}/browsing.ts`).then((texts) => texts.browsing),
  problems: (locale) => import(`./${locale}/problems.ts`),
  account: (locale) => import(`./${locale}/account.ts`).then((texts) => texts.account),
  signIn: (locale) =>
    import(`./${locale}/sign-in.ts`).then((texts) => ({ ...texts.signIn, problems: texts.signInProblems })),
  checkout: (locale) => import(`./${locale}/checkout.ts`).then((texts) => texts.checkout),
  gifts: (locale) => import(`./${locale}/gifts.ts`).then((texts) => texts.gifts),
  orders: (locale) => import(`./${locale}/orders.ts`).then((texts) => texts.orders),
  payments: (locale) =>
    import(`./${locale}/payments.ts`).then(({ paying, paymentProblems }) => ({ paying, problems: paymentProblems })),
  comingBack: (locale) =>
    import(`./${locale}/coming-back.ts`).then((texts) => ({ ...texts.comingBack, problems: texts.comingBackProblems })),
  map: (locale) => import(`./${locale}/map.ts`),
  admin: (locale) => import(`./${locale}/admin/index.ts`).then((texts) => texts.default),
} satisfies Record<string, (locale: Locale) => Promise<Texts>>;

export type Namespace = keyof typeof NAMESPACES;
