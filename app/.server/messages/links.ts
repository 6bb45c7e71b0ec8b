import type { Locale } from "~/domain/text/locale";
import { localizePath } from "~/i18n/paths";
import { shopOrigin } from "../shop-origin";

export const linkTo = (locale: Locale, path: string): string => shopOrigin() + localizePath(locale, path);
