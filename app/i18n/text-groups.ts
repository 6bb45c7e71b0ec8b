import type { Locale } from "~/domain/text/locale";
import { localeOfPath, localizePath } from "./paths";
import type { Texts } from "./translate";

interface TextGroup {
  /** The paths of the pages that show these texts. A test checks them against each page's code. */
  pages: RegExp;
  load(locale: Locale): Promise<Texts>;
}

/** The pages beneath these paths, and the back office, which reuses screens from all over the shop. */
const under = (paths: string): RegExp => new RegExp(`^/(admin|${paths})(/|$)`, "i");

const PRODUCT = "products/\\d+|\\d+/\\d+";
const SIGN_IN = "login|register|forgot-password|reset-password|auth|sign-in";
const ORDERS = "order|track-order|profile/my-orders";
const FORMS = `${PRODUCT}|${SIGN_IN}|${ORDERS}|cart|checkout|profile|contact-us|receive`;

const GROUPS: TextGroup[] = [
  { pages: /^/, load: (locale) => import(`./${locale}/browsing.ts`).then((texts) => texts.browsing) },
  { pages: under(FORMS), load: (locale) => import(`./${locale}/problems.ts`) },
  {
    pages: under(`${FORMS}|wishlist|pay`),
    load: (locale) => import(`./${locale}/account.ts`).then((texts) => texts.account),
  },
  {
    pages: under(`${SIGN_IN}|profile/(password-manager|my-data|general-info)`),
    load: (locale) =>
      import(`./${locale}/sign-in.ts`).then((texts) => ({ ...texts.signIn, problems: texts.signInProblems })),
  },
  {
    pages: under(`${ORDERS}|cart|checkout|profile/(payment-method|addresses)|receive`),
    load: (locale) => import(`./${locale}/checkout.ts`).then((texts) => texts.checkout),
  },
  {
    pages: under(`${PRODUCT}|${ORDERS}|cart/\\d+|checkout/review|receive|gift`),
    load: (locale) => import(`./${locale}/gifts.ts`).then((texts) => texts.gifts),
  },
  {
    pages: under(`${ORDERS}|checkout/review`),
    load: (locale) => import(`./${locale}/orders.ts`).then((texts) => texts.orders),
  },
  {
    pages: under(`${ORDERS}|pay`),
    load: (locale) => import(`./${locale}/payments.ts`).then(({ paying }) => ({ paying })),
  },
  {
    pages: under("checkout/address|profile/addresses|order/\\d+/address|receive"),
    load: (locale) => import(`./${locale}/map.ts`),
  },
  { pages: /^\/admin(\/|$)/i, load: (locale) => import(`./${locale}/admin/index.ts`).then((texts) => texts.default) },
];

/** Only the texts that the page at this path can show, in its language. */
export function textsOfPage(path: string): Promise<Texts[]> {
  const needed = GROUPS.filter(({ pages }) => pages.test(localizePath("en", path)));
  return Promise.all(needed.map(({ load }) => load(localeOfPath(path))));
}
