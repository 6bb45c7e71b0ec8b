import type { TFunction } from "i18next";
import { createI18nextMiddleware } from "remix-i18next/middleware";
import { DEFAULT_LOCALE, LOCALES, type Locale, type Localized, localize } from "~/i18n/locale";
import { isApiPath, localeOfPath } from "~/i18n/paths";
import { I18NEXT_OPTIONS } from "~/i18n/resources.server";
import type { RouteArgs } from "./connection";

const [middleware, getLocale, getInstance] = createI18nextMiddleware({
  detection: {
    supportedLanguages: [...LOCALES],
    fallbackLanguage: DEFAULT_LOCALE,
    // Only the URL decides a page's language, so a link always shows what its sender saw. The API follows the header.
    order: ["custom", "header"],
    async findLocale({ url }) {
      const { pathname } = new URL(url);
      return isApiPath(pathname) ? null : localeOfPath(pathname);
    },
  },
  i18next: I18NEXT_OPTIONS,
});

export const i18nextMiddleware = middleware;

export const localeOf = ({ context }: RouteArgs): Locale => getLocale(context) as Locale;
export const translator = ({ context }: RouteArgs): TFunction => getInstance(context).t;

/** A loader's data, in the reader's language alone. */
export function localized<Value>(args: RouteArgs, value: Value): Localized<Value> {
  return localize(localeOf(args), value);
}
