import type { TFunction } from "i18next";
import { createContext, type MiddlewareFunction } from "react-router";
import { RemixI18Next } from "remix-i18next/server";
import { DEFAULT_LOCALE, isLocale, LOCALES, type Locale, type Localized, localize } from "~/domain/text/locale";
import { localeOfPath } from "~/i18n/paths";
import { translatorFor } from "~/i18n/resources.server";
import { isApiPath } from "./api";
import type { RouteArgs } from "./connection";

/** Only the URL decides a page's language, so a link always shows what its sender saw. The API follows the header. */
function languageOf({ url, headers }: Request): Locale {
  const { pathname } = new URL(url);
  const asked = headers.get("Accept-Language");
  return isApiPath(pathname) && isLocale(asked) ? asked : localeOfPath(pathname);
}

// remix-i18next's own middleware would build an i18next instance for each request, at a sixth of a page's cost.
const languages = new RemixI18Next({
  detection: {
    supportedLanguages: [...LOCALES],
    fallbackLanguage: DEFAULT_LOCALE,
    order: ["custom"],
    findLocale: async (request) => languageOf(request),
  },
});
const localeContext = createContext<Locale>();

export const languageMiddleware: MiddlewareFunction<Response> = async ({ request, context }) => {
  const locale = await languages.getLocale(request);
  context.set(localeContext, isLocale(locale) ? locale : DEFAULT_LOCALE);
};

export function localeOf({ context }: RouteArgs): Locale {
  return context.get(localeContext);
}

export function translator(args: RouteArgs): TFunction {
  return translatorFor(localeOf(args));
}

/** A loader's data, in the reader's language alone. */
export function localized<Value>(args: RouteArgs, value: Value): Localized<Value> {
  return localize(localeOf(args), value);
}
