import type { i18n, TFunction } from "i18next";
import { createI18nextMiddleware } from "remix-i18next/middleware";
import { DEFAULT_LOCALE, isLocale, LOCALES, type Locale, type Localized, localize } from "~/domain/text/locale";
import { I18NEXT_OPTIONS } from "~/i18n/options";
import { localeOfPath } from "~/i18n/paths";
import { i18nextFor, resources } from "~/i18n/resources.server";
import { isApiPath } from "./api";
import type { RouteArgs } from "./connection";

/** Only the URL decides a page's language, so a link always shows what its sender saw. The API follows the header. */
function languageOf({ url, headers }: Request): Locale {
  const { pathname } = new URL(url);
  const asked = headers.get("Accept-Language");
  return isApiPath(pathname) && isLocale(asked) ? asked : localeOfPath(pathname);
}

const [middleware, getLocale, getInstance] = createI18nextMiddleware({
  detection: {
    supportedLanguages: [...LOCALES],
    fallbackLanguage: DEFAULT_LOCALE,
    order: ["custom"],
    findLocale: async (request) => languageOf(request),
  },
  i18next: { ...I18NEXT_OPTIONS, resources },
});

export { middleware as i18nextMiddleware };

/** The router refuses some requests, such as one with an unknown method, before any middleware has run. */
export function i18nextOf({ request, context }: RouteArgs): i18n {
  try {
    return getInstance(context);
  } catch {
    return i18nextFor(languageOf(request));
  }
}

export function localeOf({ context }: RouteArgs): Locale {
  const locale = getLocale(context);
  return isLocale(locale) ? locale : DEFAULT_LOCALE;
}

export function translator({ context }: RouteArgs): TFunction {
  return getInstance(context).t;
}

/** A loader's data, in the reader's language alone. */
export function localized<Value>(args: RouteArgs, value: Value): Localized<Value> {
  return localize(localeOf(args), value);
}
