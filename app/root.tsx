import { type ReactNode, use } from "react";
import { Links, Outlet, Scripts, ScrollRestoration } from "react-router";
import { languageMiddleware } from "./.server/http/i18n";
import { outageMiddleware } from "./.server/http/outage-answer";
import { spoolMiddleware } from "./.server/http/spool";
import type { Route } from "./+types/root";
import { ErrorPage } from "./components/layout/error-page";
import { IsLean } from "./components/ui/lean";
import { fetchTexts } from "./i18n/browser-texts";
import { directionOf } from "./i18n/paths";
import { useLocale, useLocalePath } from "./i18n/use-locale";
import "./app.css";

export const middleware: Route.MiddlewareFunction[] = [outageMiddleware, languageMiddleware, spoolMiddleware];

export const clientMiddleware: Route.ClientMiddlewareFunction[] = [
  async ({ request }, next) => {
    if (request.method !== "GET") return;
    // Without its texts a page cannot be drawn here, but the server can still draw it.
    const loadWhole = (): Promise<never> | undefined =>
      request.signal.aborted ? undefined : new Promise(() => window.location.assign(request.url));
    await Promise.all([next(), fetchTexts(new URL(request.url).pathname).catch(loadWhole)]);
  },
];

export function Layout({ children }: { children: ReactNode }): ReactNode {
  const locale = useLocale();
  const toLocale = useLocalePath();
  return (
    <html lang={locale} dir={directionOf(locale)}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="theme-color" content="#173f35" />
        <link rel="icon" href="/favicon.ico" sizes="32x32" />
        <link rel="icon" href="/icon.svg" type="image/svg+xml" />
        <link rel="apple-touch-icon" href="/apple-touch-icon.png" />
        <link rel="manifest" href={toLocale("/manifest.webmanifest")} />
        <Links />
      </head>
      <body>
        {children}
        {!use(IsLean) && (
          <>
            <ScrollRestoration />
            <Scripts />
          </>
        )}
      </body>
    </html>
  );
}

export default function App(): ReactNode {
  return <Outlet />;
}

export function ErrorBoundary({ error }: Route.ErrorBoundaryProps): ReactNode {
  return (
    <main>
      <ErrorPage error={error} />
    </main>
  );
}
