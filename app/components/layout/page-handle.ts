import { use } from "react";
import { useLocation, useMatches } from "react-router";
import { isLoaded, loadNamespaces } from "~/i18n/browser";
import type { Namespace } from "~/i18n/namespaces";

/** What a route exports as `handle`, to say what its page needs. A layout's applies to every page beneath it. */
export interface PageHandle<Data = never> {
  /** The texts that it can show, besides the common ones. A test checks them against its code. */
  i18n?: Namespace[];
  /** It is the same for every visitor, so the page cache may keep it. `params` are all that it reads of the query. */
  cache?: { params: string[] };
  /** Lists it in sitemap.xml, or keeps crawlers away in robots.txt. */
  robots?: "sitemap" | "disallow";
  /** Leaves only the logo, the hotline and the language around it. */
  isPlain?: boolean;
  /** It is a step of signing in, so the header's link opens no dialog over it. */
  isSignIn?: boolean;
  /** The id of the form that people type in, whenever the page shows it. Detours, such as changing language, keep what it holds. */
  typedForm?: string | ((loaderData: Data) => string | false);
}

export const usePageHandles = (): PageHandle[] => useMatches().map(({ handle }) => handle ?? {});

export function useTypedForm(): string | undefined {
  const { handle, loaderData } = useMatches().slice(-1)[0] ?? {};
  const { typedForm } = (handle ?? {}) as PageHandle<unknown>;
  // With no data, an error page stands in the form's place.
  if (loaderData === undefined) return undefined;
  return (typeof typedForm === "function" ? typedForm(loaderData) : typedForm) || undefined;
}

let pending: { key: string; texts: Promise<unknown> } | undefined;

/** Suspends a navigation until the new page's texts have arrived. The old page stays on screen meanwhile. */
export function usePageTexts(): void {
  const { key } = useLocation();
  const names = usePageHandles().flatMap(({ i18n = [] }) => i18n);
  if (import.meta.env.SSR || names.every(isLoaded)) return;

  // Without its texts the page cannot be rendered here, but the server can still render it.
  const { href } = window.location;
  const reload = (): Promise<never> => new Promise(() => window.location.href === href && window.location.reload());
  if (pending?.key !== key) pending = { key, texts: loadNamespaces(names).catch(reload) };
  use(pending.texts);
}
