import { shopOrigin } from "~/.server/platform/shop-origin";
import type { Locale } from "~/i18n/locale";
import { localizePath } from "~/i18n/paths";

export const linkTo = (locale: Locale, path: string): string => shopOrigin() + localizePath(locale, path);
