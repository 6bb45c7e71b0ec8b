import { useLocation } from "react-router";
import type { Locale } from "./locale";
import { localeOfPath, localizePath } from "./paths";

export function useLocale(): Locale {
  return localeOfPath(useLocation().pathname);
}

/** Returns a function that puts one of the shop's paths in the page's language. */
export function useLocalePath(): (path: string) => string {
  const locale = useLocale();
  return (path) => (path.startsWith("/") ? localizePath(locale, path) : path);
}

/** This page's path and query, as a form's way back to it. */
export function useHere(): string {
  const { pathname, search } = useLocation();
  return pathname + search;
}
